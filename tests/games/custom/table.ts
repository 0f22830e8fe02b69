// A campaign played on the rules core alone, with orders typed as a player would.
import { deepStrictEqual } from "node:assert";
import { newCampaign } from "../../../src/engine/campaign.ts";
import { decide } from "../../../src/engine/decide.ts";
import { sealedFace } from "../../../src/engine/dice.ts";
import { mayHear } from "../../../src/engine/events.ts";
import { factsOf } from "../../../src/engine/facts.ts";
import { unwrap } from "../../../src/engine/refusal.ts";
import { PUBLIC, REFEREE, seat, viewOf } from "../../../src/engine/view.ts";
import { GAMES } from "../../../src/games/registry.ts";
import { readOrders } from "../../../src/intake/orders/read.ts";
import { editionOf } from "./editions.ts";

export const game = GAMES.find(({ ruleset }) => ruleset.id === "custom");
const { ruleset } = game;

const viewerOf = (who) => (who === "public" ? PUBLIC : who === "referee" ? REFEREE : seat(who));

/** `Alpha: 2 Frigate` for each force. The units are named after it: `Alpha 1`, `Alpha 2`. */
const sheet = (forces) =>
  forces.flatMap((line) => {
    const [, force, count, kind] = /^(.+): (\d+) (.+)$/.exec(line);
    return Array.from({ length: Number(count) }, (_, at) => ({
      name: `${force} ${at + 1}`,
      class: kind,
      points: null,
      speed: null,
      hull: null,
      force,
    }));
  });

export class Table {
  world = { campaign: newCampaign(ruleset, "Test"), drafts: [] };
  events = [];
  entered = [];

  /** `houses` gives each house its home, and then its forces. */
  constructor(file, houses, { secret = "secret", start = true } = {}) {
    this.secret = secret;
    this.act({ kind: "tables", tables: file.isLaidOut === undefined ? editionOf(file) : file });
    for (const [house, [home, ...forces]] of Object.entries(houses)) {
      this.act({ kind: "add-house", house });
      if (forces.length > 0) this.act({ kind: "fleet", house, ships: sheet(forces) });
      if (home) this.say(house, `home ${home}`);
    }
    if (start) this.act({ kind: "start" });
  }

  get campaign() {
    return this.world.campaign;
  }

  try(action) {
    return decide(ruleset, this.world, action, { secret: this.secret, entered: this.entered });
  }

  act(action) {
    const decision = unwrap(this.try(action));
    this.world = decision.world;
    this.events.push(...decision.events);
    return decision;
  }

  view(who) {
    return viewOf(ruleset, this.world, viewerOf(who));
  }

  read(house, text) {
    return readOrders(text, game.vocabulary(this.view(house), []));
  }

  say(house, text) {
    const { orders, submit } = unwrap(this.read(house, text));
    return this.act({ kind: "orders", house, orders, submit }).receipt;
  }

  /** The kind of the refusal that these orders meet. */
  refusal(house, text) {
    const read = this.read(house, text);
    return (read.ok ? this.try({ ...read.value, house }) : read).refusal?.kind;
  }

  /** Gives each house's orders, and reveals. */
  turn(orders = {}) {
    this.events = [];
    for (const [house, text] of Object.entries(orders)) this.say(house, text);
    return this.act({ kind: "reveal" });
  }

  dice(roll, ...faces) {
    for (const face of faces) this.entered.push({ id: this.entered.length + 1, roll, face, turn: null });
  }

  set(values) {
    for (const [key, value] of Object.entries(values))
      this.act({ kind: "set", key, value: String(value), reason: null });
  }

  report(battle, winner, more = {}) {
    return this.act({ kind: "report", battle, by: null, outcome: { winner, losses: [], stakes: [], ...more } });
  }

  facts(who = "referee") {
    return new Map(factsOf(ruleset, this.view(who)).map(({ key, value }) => [key, value]));
  }

  /** A `null` is a fact that the viewer lacks. */
  sees(expected, who = "referee") {
    const facts = this.facts(who);
    deepStrictEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, facts.get(key) ?? null])), expected);
  }

  heard(who, kind) {
    return this.events.flatMap(({ audience, event }) =>
      event.event?.kind === kind && mayHear(viewerOf(who), audience) ? [event.event] : [],
    );
  }

  computerOrders(house) {
    let count = 0;
    const roll = (name, sides) => ({
      sides,
      face: sealedFace(this.secret, this.campaign.turn, house + name, ++count, sides),
      entered: false,
    });
    return game.computer.orders(this.view(house), { roll });
  }

  /** These houses play as the computer would, and every battle is calculated. */
  computerTurn(houses = this.campaign.houses) {
    for (const house of houses) this.act({ kind: "orders", house, orders: this.computerOrders(house), submit: false });
    this.turn();
    for (const { number, status } of this.campaign.battles)
      if (status !== "done") this.act({ kind: "auto", battle: number, by: null });
  }
}

export const destroyed = (house, ship, more = {}) => ({ house, ship, destroyed: true, ...more });
export const damaged = (house, ship, damage) => ({ house, ship, destroyed: false, damage });
