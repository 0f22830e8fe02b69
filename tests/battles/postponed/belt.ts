import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newCampaign } from "../../../src/engine/campaign.ts";
import { decide } from "../../../src/engine/decide.ts";
import { mayHear } from "../../../src/engine/events.ts";
import { factsOf } from "../../../src/engine/facts.ts";
import { unwrap } from "../../../src/engine/refusal.ts";
import { PUBLIC, REFEREE, seat, viewOf } from "../../../src/engine/view.ts";
import { ASTEROID_SHEET } from "../../../src/games/asteroid/intake/sheet.ts";
import { asteroidVocabulary } from "../../../src/games/asteroid/intake/vocabulary.ts";
import { asteroid } from "../../../src/games/asteroid/rules/ruleset.ts";
import { readOrders } from "../../../src/intake/orders/read.ts";
import { readFleet } from "../../../src/intake/sheet/read.ts";
import { textTable } from "../../../src/intake/table/parse.ts";

const fleetOf = (house) => {
  const text = readFileSync(join(import.meta.dirname, `../../cases/fleets/${house.toLowerCase()}.csv`), "utf8");
  return unwrap(readFleet(textTable({ text }), ASTEROID_SHEET)).ships;
};

/** A started asteroid campaign of the worked cases' three houses, in the rules core alone. */
export class Belt {
  world = { campaign: newCampaign(asteroid, "The Belt"), drafts: [] };
  entered = [];
  events = [];

  constructor(bases = {}) {
    for (const [house, area] of Object.entries({ Espan: "E3", Colos: "E17", Sigurd: "E10", ...bases })) {
      this.act({ kind: "add-house", house }).act({ kind: "fleet", house, ships: fleetOf(house) });
      this.say(house, `base ${area}`);
    }
    this.act({ kind: "start" });
  }

  act(action) {
    const { world, events } = unwrap(decide(asteroid, this.world, action, { secret: "belt", entered: this.entered }));
    this.world = world;
    this.events.push(...events);
    return this;
  }

  view(who = "referee") {
    return viewOf(asteroid, this.world, who === "referee" ? REFEREE : who === "public" ? PUBLIC : seat(who));
  }

  say(house, text) {
    const { orders, submit } = unwrap(readOrders(text, asteroidVocabulary(this.view(house), [])));
    return this.act({ kind: "orders", house, orders, submit });
  }

  /** Only the events from this reveal on are kept. */
  turn(orders = {}) {
    for (const [house, text] of Object.entries(orders)) this.say(house, text);
    this.events = [];
    return this.act({ kind: "reveal" });
  }

  dice(roll, ...faces) {
    for (const face of faces) this.entered.push({ id: this.entered.length + 1, roll, face, turn: null });
    return this;
  }

  rule(name, value) {
    return this.act({ kind: "house-rule", name, value: `${value}` });
  }

  postpone(battle, by = null) {
    return this.act({ kind: "postpone", battle, by });
  }

  /** `destroyed` are written `House/Ship`. */
  report(battle, winner, destroyed = [], by = null) {
    const losses = destroyed.map((each) => each.split("/")).map(([house, ship]) => ({ house, ship, destroyed: true }));
    return this.act({ kind: "report", battle, by, outcome: { winner, losses, stakes: [] } });
  }

  facts(...keys) {
    const facts = factsOf(asteroid, this.view());
    return keys.map((key) => facts.find((fact) => fact.key === key).value);
  }

  get stage() {
    return this.facts("campaign.turn", "campaign.phase").join(" ");
  }

  heardBy(house) {
    return this.events
      .filter(({ audience }) => mayHear(seat(house), audience))
      .map(({ event }) => event.event ?? event);
  }
}
