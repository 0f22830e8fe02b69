import { rollMany } from "../../../engine/dice.ts";
import { only } from "../../../engine/events.ts";
import { groupBy, required } from "../../../engine/lists.ts";
import { fold, sameName } from "../../../engine/names.ts";
import { ask } from "../../../engine/questions.ts";
import { parseName } from "../../../engine/values.ts";
import { commission, designOf } from "./fleet.ts";
import { homeOf } from "./house.ts";
import type { Design } from "./order.ts";
import { refuse } from "./refusals.ts";
import type { House, Ship } from "./state.ts";
import { BUDGET_BY_FACE, FIGURES, NEW_PILOT } from "./tables.ts";
import type { AsteroidPlay } from "./types.ts";

/** The classes of the house's own sheet that fit, dearest first; the lost ship's own class wins a tie. */
function affordable(house: House, ship: Ship, budget: number): Design[] {
  const isOwn = (design: Design): number => Number(design.class === ship.class);
  const fitting = house.designs.filter((design) => design.points <= budget);
  fitting.sort((a, b) => b.points - a.points || isOwn(b) - isOwn(a));
  return groupBy(fitting, (design) => fold(design.class)).map(([design]) => design);
}

const cheapest = (designs: readonly Design[]): Design => designs.reduce((a, b) => (b.points < a.points ? b : a));

export function dropReplacementQuestion({ campaign }: AsteroidPlay, house: House, ship: Ship): void {
  campaign.questions = campaign.questions.filter(
    ({ house: asked, topic }) => !(asked === house.name && topic.kind === "replacement" && topic.ship === ship.name),
  );
}

/** Budgets are rolled as the turn of the loss ends, which leaves two turns in which to choose. */
export function rollBudgets(play: AsteroidPlay, house: House): void {
  for (const ship of house.ships) {
    if (ship.status !== "destroyed" || ship.role !== "warship" || ship.replacement) continue;
    const die = play.dice.roll(`replacement ${house.name}/${ship.name}`, 6);
    const percent = required(BUDGET_BY_FACE[die.face - 1], "budget");
    const budget = Math.floor((ship.points * percent) / 100);
    const designs = affordable(house, ship, budget);
    const design = designs[0] ?? cheapest(house.designs);
    const dueOn = required(ship.dueOn, "due turn");
    ship.replacement = { budget, design };
    play.tell(only(house.name), { kind: "replacement-rolled", ship: ship.name, die, percent, budget, design, dueOn });
    if (designs.length < 2) continue;
    ask(play, {
      house: house.name,
      topic: { kind: "replacement", ship: ship.name, budget, dueOn, designs },
      options: designs.map((each) => each.class),
      fallback: design.class,
      blocking: false,
    });
  }
}

function designNamed(house: House, ship: Ship, budget: number, name: string): Design {
  const isNamed = (design: Design): boolean => sameName(design.class, name);
  const named = house.designs.filter(isNamed);
  if (named.length === 0)
    refuse({ kind: "no-such-class", name, classes: [...new Set(house.designs.map((d) => d.class))] });
  return affordable(house, ship, budget).find(isNamed) ?? cheapest(named);
}

/** A ship that is not on the sheet keeps to the figures that a sheet could have. */
function checked(design: Design): Design {
  for (const figure of ["points", "drive", "hull"] as const) {
    const [least, most] = FIGURES[figure];
    if (!(design[figure] >= least && design[figure] <= most))
      refuse({ kind: "impossible-figure", figure, least, most });
  }
  return { ...design, class: parseName(design.class, () => false) };
}

export function chooseReplacement(play: AsteroidPlay, house: House, name: string, choice: string | Design): void {
  const ship = house.ships.find((each) => each.name === name) ?? refuse({ kind: "no-such-ship", ship: name });
  const replacement = ship.replacement ?? refuse({ kind: "nothing-to-replace", ship: name });
  const { budget } = replacement;
  const design = typeof choice === "string" ? designNamed(house, ship, budget, choice) : checked(choice);
  // The cheapest class comes even when nothing fits, so naming it is no fault.
  if (design.points > budget && design !== cheapest(house.designs)) {
    refuse({ kind: "too-dear", name: design.class, points: design.points, budget });
  }
  replacement.design = design;
  dropReplacementQuestion(play, house, ship);
}

export function receiveReplacements(play: AsteroidPlay, house: House): void {
  const area = homeOf(house);
  house.ships = house.ships.map((lost) => {
    if (lost.status !== "destroyed" || required(lost.dueOn, "due turn") > play.campaign.turn) return lost;
    const design = lost.replacement?.design ?? { ...designOf(lost), drive: lost.printedDrive };
    const isNewPilot = lost.pilotKilled && lost.role === "warship";
    const pilot = rollMany(play.dice, `pilot ${house.name}/${lost.name}`, isNewPilot ? 2 : 0, NEW_PILOT.die);
    const [piloting = lost.piloting, gunnery = lost.gunnery] = pilot.map((die) => die.face + NEW_PILOT.bonus);

    dropReplacementQuestion(play, house, lost);
    for (const assignment of house.lastOrders) assignment.ships = assignment.ships.filter((name) => name !== lost.name);
    if (house.base?.state === "lost") house.base.arrivals.push(lost.name);
    play.tell(only(house.name), { kind: "replaced", ship: lost.name, class: design.class, area, pilot });
    return commission({ ...design, name: lost.name, squadron: lost.squadron, piloting, gunnery }, lost.role, area);
  });
}
