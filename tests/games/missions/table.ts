import { campaignSchema, newCampaign } from "../../../src/engine/campaign.ts";
import { decide } from "../../../src/engine/decide.ts";
import { factsOf } from "../../../src/engine/facts.ts";
import { unwrap } from "../../../src/engine/refusal.ts";
import { PUBLIC, seat, viewOf } from "../../../src/engine/view.ts";
import { commander } from "../../../src/games/missions/rules/computer.ts";
import { missions } from "../../../src/games/missions/rules/ruleset.ts";

/** `count` alike ships, named for their squadron: A1, A2, … for Alpha. */
export const squadron = (name, count, quality = 4, more = {}) =>
  Array.from({ length: count }, (_, at) => ({
    name: `${name[0]}${at + 1}`,
    class: "Frigate",
    quality,
    squadron: name,
    flagship: false,
    points: null,
    hull: null,
    stats: null,
    ...more,
  }));

export const steer = (force, kind, more = {}) => ({ kind: "steer", force, course: { kind, ...more } });

/** A campaign played straight against the rules core. */
export class Table {
  world = { campaign: newCampaign(missions, "Rim"), drafts: [] };
  entered = [];
  /** The game's own events of the last action. */
  events = [];
  told = [];

  constructor(fleets = { Home: squadron("Alpha", 3) }, secret = "secret") {
    this.secret = secret;
    for (const [house, ships] of Object.entries(fleets)) {
      this.act({ kind: "add-house", house });
      this.act({ kind: "fleet", house, ships });
    }
  }

  try(action) {
    return decide(missions, this.world, action, { secret: this.secret, entered: this.entered });
  }

  act(action) {
    const decision = unwrap(this.try(action));
    this.world = decision.world;
    this.told = decision.events;
    this.events = decision.events.flatMap(({ event }) => (event.kind === "game" ? [event.event] : []));
    return this;
  }

  dice(roll, ...faces) {
    for (const face of faces) this.entered.push({ id: this.entered.length + 1, roll, face, turn: null });
    return this;
  }

  set(key, value) {
    return this.act({ kind: "set", key, value: String(value), reason: null });
  }

  give(orders, house = "Home") {
    return this.act({ kind: "orders", house, orders, submit: false });
  }

  seal(orders = [], house = "Home") {
    return this.act({ kind: "orders", house, orders, submit: true });
  }

  refusal(orders, house = "Home") {
    return this.try({ kind: "orders", house, orders, submit: false }).refusal?.kind;
  }

  /** `losses` are written `House/Ship`. */
  report(winner, ...losses) {
    const lost = losses.map((loss) => ({ house: loss.split("/")[0], ship: loss.split("/")[1], destroyed: true }));
    const battle = this.world.campaign.battles.at(-1);
    const by = battle.sides.find((side) => !side.unseated).house;
    return this.act({ kind: "report", battle: battle.number, by, outcome: { winner, losses: lost, stakes: [] } });
  }

  view(house) {
    return viewOf(missions, this.world, house ? seat(house) : PUBLIC);
  }

  fact(key, house) {
    return factsOf(missions, this.view(house)).find((fact) => fact.key === key)?.value ?? null;
  }

  event(kind) {
    return this.events.find((event) => event.kind === kind);
  }

  stored() {
    return campaignSchema(missions).parse(JSON.parse(JSON.stringify(this.world.campaign)));
  }

  /** One step of the computer commander's: a calculated battle, or a house's orders. */
  playOn() {
    const { phase, battles, houses } = this.world.campaign;
    if (phase === "battles") return this.act({ kind: "auto", battle: battles.length, by: null });
    const house = houses.find((name) => !this.world.drafts.some((draft) => draft.house === name && draft.submitted));
    return this.seal(commander.orders(this.view(house)), house);
  }
}

/**
 * A mission against Avarians (morale 4) that waits for the players' first orders. The PEFs are raw, and the enemy's
 * activation die of 6 moves nobody until `activation` runs out.
 */
export function opening({
  mission = "patrol",
  fleets,
  at,
  pefs = ["6-6", "6-1", "1-6"],
  quality = 2,
  morale,
  activation = [1, 6],
  before,
} = {}) {
  const table = new Table(fleets).act({ kind: "house-rule", name: "enemy", value: "Avarian" });
  table.set("campaign.mission", mission);
  if (morale) table.set("enemy.morale", morale);
  for (const force of at ? table.world.campaign.game.forces : []) table.set(`${force.house}/${force.name}.box`, at);
  for (const [index, box] of pefs.entries()) {
    table.dice(`place PEF ${index + 1}`, ...box.split("-").map(Number));
    const face = Array.isArray(quality) ? quality[index] : quality;
    table.dice(`quality PEF ${index + 1}`, face, face);
  }
  table.dice("activation", ...activation);
  for (let round = 0; round < 20; round++) table.dice("activation", 1, 6);
  before?.(table);
  return table.act({ kind: "start" });
}
