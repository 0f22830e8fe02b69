import { newCampaign } from "../../../src/engine/campaign.ts";
import { decide } from "../../../src/engine/decide.ts";
import { seat, viewOf } from "../../../src/engine/view.ts";
import { TARGETS } from "../../../src/games/asteroid/rules/order.ts";
import { asteroid } from "../../../src/games/asteroid/rules/ruleset.ts";
import { chance } from "../../support/chance.ts";

export const HOUSES = ["Colos", "Espan", "Sigurd", "Yoka"];

/** Few enough that houses keep running into each other. */
const BASES = ["E2", "E3", "E4", "E5"];
const AREAS = [...BASES, "A1", "A2", "I1"];

const fleet = ({ below, odds }) =>
  ["Red", "Blue", "Gold"].flatMap((squadron) => {
    const design = {
      class: `${squadron}wing`,
      points: 40 + below(200),
      drive: 6 + below(12),
      hull: 6 + below(20),
      ftl: odds(2),
    };
    return Array.from({ length: 1 + below(5) }, (_, i) => ({
      ...design,
      name: `${squadron} ${i + 1}`,
      squadron,
      piloting: 5,
      gunnery: 5,
    }));
  });

/** Any order at all, possible or not. */
export function randomOrder(view, { pick, odds }) {
  const { ships } = view.game.fleets[0];
  const { squadron } = pick(ships);
  const area = pick(AREAS);
  const house = pick(HOUSES);
  if (odds(25))
    return pick([
      { kind: "base", area },
      { kind: "share", area, house },
      { kind: "replace", ship: pick(ships).name, design: "Redwing" },
    ]);
  const order = pick([
    { kind: "mine", area: pick(["A1", "A2"]) },
    { kind: "mine", area },
    { kind: "protect", charge: pick(["base", "Miners", "Transport", pick(ships).squadron]), intercept: odds(2) },
    { kind: "patrol", area, engage: odds(2), quarry: null },
    { kind: "attack", area, house, target: pick(TARGETS) },
    { kind: "attack", area, house, target: "any" },
    { kind: "repair", at: pick([null, "base", area]) },
    { kind: "buy-repair", merchant: house },
    { kind: "change-base", area },
    { kind: "move-out" },
    { kind: "move-in", area: pick([null, area]) },
    { kind: "move", area },
  ]);
  return {
    kind: "assign",
    ships: ships.filter((ship) => ship.squadron === squadron && ship.status !== "destroyed").map(({ name }) => name),
    order,
  };
}

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function randomOutcome(battle, { pick, odds, below }) {
  const { forces } = battle.inside;
  const losses = forces.flatMap(({ house, ships }) =>
    ships
      .filter(() => odds(4))
      .map((ship) => ({
        house,
        ship: ship.name,
        destroyed: odds(3),
        damage: below(ship.hull),
        drive: below(ship.printedDrive + 1),
      })),
  );
  return { winner: pick([null, ...forces.map(({ house }) => house)]), losses, stakes: [] };
}

/** Random legal and illegal play. `shuffle` changes only who joins and submits first; `watch` sees every step. */
export function playRandomly(seed, { turns = 10, shuffle = (houses) => houses, watch = () => {} } = {}) {
  const diceSource = { secret: `${seed}`, entered: [] };
  const events = [];
  let world = { campaign: newCampaign(asteroid, "Random"), drafts: [] };
  const attempt = (action) => {
    const result = decide(asteroid, frozen(world), action, diceSource);
    if (result.ok) {
      world = result.value.world;
      events.push(...result.value.events);
      watch(world);
    }
    return result;
  };
  const must = (action) => {
    const result = attempt(action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)} was refused: ${JSON.stringify(result.refusal)}`);
  };

  for (const house of shuffle(HOUSES)) {
    const dice = chance(seed, `setup ${house}`);
    must({ kind: "add-house", house });
    must({ kind: "fleet", house, ships: fleet(dice) });
    must({ kind: "orders", house, orders: [{ kind: "base", area: dice.pick(BASES) }], submit: false });
  }
  const dice = chance(seed, "referee");
  if (dice.odds(2)) must({ kind: "house-rule", name: "merchant", value: "Yoka" });
  if (dice.odds(3)) must({ kind: "house-rule", name: "fog", value: "on" });
  must({ kind: "start" });

  while (world.campaign.phase !== "over" && world.campaign.turn <= turns) {
    const { turn, phase, battles, questions } = world.campaign;
    const battle = battles.find(({ status }) => status !== "done");
    const question = questions.find(({ blocking }) => blocking);
    if (phase === "orders") {
      // Passing on a report is not sealed, so it is the one order whose timing may show.
      for (const house of HOUSES) {
        const own = chance(seed, `${house} ${turn}`);
        for (let i = 0; i < 8; i++)
          attempt({
            kind: "orders",
            house,
            orders: [randomOrder(viewOf(asteroid, world, seat(house)), own)],
            submit: false,
          });
      }
      const waiting = HOUSES.filter((house) => !world.drafts.find((draft) => draft.house === house)?.submitted);
      for (const house of shuffle(waiting)) must({ kind: "orders", house, orders: [], submit: true });
    } else if (question) must({ kind: "answer", house: question.house, option: dice.pick(question.options) });
    else if (dice.odds(2)) must({ kind: "auto", battle: battle.number, by: null });
    else {
      const seen = viewOf(asteroid, world, { kind: "referee" }).battles[battle.number - 1];
      must({ kind: "report", battle: battle.number, by: null, outcome: randomOutcome(seen, dice) });
    }
  }
  return { world, events };
}
