import { readdirSync, readFileSync } from "node:fs";
import { newCampaign } from "../../../src/engine/campaign.ts";
import { decide } from "../../../src/engine/decide.ts";
import { sealedFace } from "../../../src/engine/dice.ts";
import { unwrap } from "../../../src/engine/refusal.ts";
import { seat, viewOf } from "../../../src/engine/view.ts";
import { ASTEROID_SHEET } from "../../../src/games/asteroid/intake/sheet.ts";
import { asteroid } from "../../../src/games/asteroid/rules/ruleset.ts";
import { readFleet } from "../../../src/intake/sheet/read.ts";
import { readTable } from "../../../src/intake/table/read.ts";

const SAMPLES = new URL("../../../src/games/asteroid/samples/", import.meta.url);
const FLEETS = [];
for (const name of readdirSync(SAMPLES).filter((file) => file.endsWith(".csv"))) {
  const table = unwrap(await readTable({ text: readFileSync(new URL(name, SAMPLES), "utf8") }));
  FLEETS.push(unwrap(readFleet(table, ASTEROID_SHEET)).ships);
}

export const HOUSES = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir"];
export const MOST_TURNS = 100;

/** A campaign in the rules core alone, with a player for each house. Any refusal throws. */
export class Table {
  events = [];

  constructor(seed, players, rules = {}) {
    this.secret = `seed ${seed}`;
    this.players = new Map(players.map((player, at) => [HOUSES[at], player]));
    this.world = { campaign: newCampaign(asteroid, "Trial"), drafts: [] };
    for (const [at, house] of [...this.players.keys()].entries()) {
      this.act({ kind: "add-house", house });
      this.act({ kind: "fleet", house, ships: FLEETS[(seed + at) % FLEETS.length] });
      this.act({ kind: "orders", house, orders: this.ordersOf(house), submit: false });
    }
    for (const [name, value] of Object.entries(rules)) this.act({ kind: "house-rule", name, value });
    this.act({ kind: "start" });
  }

  get campaign() {
    return this.world.campaign;
  }

  act(action) {
    const decision = unwrap(decide(asteroid, this.world, action, { secret: this.secret, entered: [] }));
    this.world = decision.world;
    this.events.push(...decision.events);
  }

  set(key, value) {
    this.act({ kind: "set", key, value: `${value}`, reason: null });
  }

  view(house) {
    return viewOf(asteroid, this.world, seat(house));
  }

  ordersOf(house) {
    let count = 0;
    const face = (name, sides) => sealedFace(`${this.secret} ${house}`, this.campaign.turn, name, ++count, sides);
    const privateDice = { roll: (name, sides) => ({ sides, face: face(name, sides), entered: false }) };
    return this.players.get(house).orders(this.view(house), privateDice);
  }

  step() {
    const [question] = this.campaign.questions;
    const battle = this.campaign.battles.find(({ status }) => status !== "done");
    if (question) {
      const { house, id } = question;
      const option = this.players.get(house).answer(this.view(house), question);
      this.act({ kind: "answer", house, option, question: id });
    } else if (battle) this.act({ kind: "auto", battle: battle.number, by: null });
    else {
      const house = this.campaign.houses.find(
        (name) => !this.world.drafts.some((d) => d.house === name && d.submitted),
      );
      this.act({ kind: "orders", house, orders: this.ordersOf(house), submit: true });
    }
  }

  /** Plays until that turn is over, or the campaign is. */
  play(lastTurn = MOST_TURNS) {
    while (this.campaign.phase !== "over" && this.campaign.turn <= lastTurn) this.step();
    return this;
  }

  told(kind) {
    return this.events.flatMap(({ event }) =>
      event.kind === "game" && event.event.kind === kind ? [event.event] : [],
    );
  }
}
