import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newCampaign } from "../../../src/engine/campaign.ts";
import { decide } from "../../../src/engine/decide.ts";
import { sealedFace } from "../../../src/engine/dice.ts";
import { mayHear } from "../../../src/engine/events.ts";
import { factsOf } from "../../../src/engine/facts.ts";
import { tally } from "../../../src/engine/lists.ts";
import { attempt, unwrap } from "../../../src/engine/refusal.ts";
import { PUBLIC, REFEREE, seat, viewOf } from "../../../src/engine/view.ts";
import { WING_MARKS } from "../../../src/games/wing/intake/marks.ts";
import { WING_SHEET } from "../../../src/games/wing/intake/sheet.ts";
import { wingVocabulary } from "../../../src/games/wing/intake/vocabulary.ts";
import { wingComputer } from "../../../src/games/wing/rules/computer/computer.ts";
import { hexAt } from "../../../src/games/wing/rules/hex.ts";
import { wing } from "../../../src/games/wing/rules/ruleset.ts";
import { readLosses } from "../../../src/intake/losses/read.ts";
import { readOrders } from "../../../src/intake/orders/read.ts";
import { readFleet } from "../../../src/intake/sheet/read.ts";
import { textTable } from "../../../src/intake/table/parse.ts";

export const HEADER = "name,class,type,bpv,piloting,gunnery,drive,hull,lyd,count,squadron,element,luck,custom";
export const DARTS = "Dart,Dart,spac,20,5,5,15,20,,4,First,Red";
export const CONDOR = "Condor,Condor,mpac,150,5,5,8,60,6.8,1,First,Blue";

/** So many hexes south of Espan's capital in `duel`. Colos's is at 10. */
export const S = (hexes) => hexAt(32, 8 + hexes);

export const sheet = (...rows) => [HEADER, ...rows].join("\n");
export const sample = (name) =>
  readFileSync(join(import.meta.dirname, "../../../src/games/wing/samples", `${name}.csv`), "utf8");
export const shipsOf = (text) => unwrap(readFleet(textTable({ text }), WING_SHEET)).ships;

/** Why some work was refused, or `undefined` if it was not. */
export const refusalOf = (work) => attempt(work).refusal;

export function sealedDice(secret, turn = 0) {
  const rolled = [];
  return {
    roll: (name, sides) => ({
      sides,
      face: sealedFace(secret, turn, name, tally(rolled, name), sides),
      entered: false,
    }),
  };
}

/** The rules core with its readers, and no Discord. */
export class Table {
  world = { campaign: newCampaign(wing, "Marches"), drafts: [] };
  entered = [];
  events = [];
  rolls = [];

  constructor(secret = "secret") {
    this.secret = secret;
  }

  get campaign() {
    return this.world.campaign;
  }

  act(action) {
    const decision = unwrap(decide(wing, this.world, action, { secret: this.secret, entered: this.entered }));
    this.world = decision.world;
    this.events.push(...decision.events);
    this.rolls.push(...decision.rolls);
    return decision;
  }

  join(house, text, capital) {
    this.act({ kind: "add-house", house });
    this.act({ kind: "fleet", house, ships: shipsOf(text) });
    if (capital) this.say(house, `capital ${capital}`);
    return this;
  }

  rule(name, value) {
    this.act({ kind: "house-rule", name, value: `${value}` });
    return this;
  }

  set(facts) {
    for (const [key, value] of Object.entries(facts)) this.act({ kind: "set", key, value: `${value}`, reason: null });
    return this;
  }

  start() {
    this.act({ kind: "start" });
    return this;
  }

  dice(roll, ...faces) {
    for (const face of faces) this.entered.push({ id: this.entered.length + 1, roll, face, turn: null });
    return this;
  }

  view(who) {
    return viewOf(wing, this.world, who === "referee" ? REFEREE : who === "public" ? PUBLIC : seat(who));
  }

  read(house, text) {
    return unwrap(readOrders(text, wingVocabulary(this.view(house), [])));
  }

  say(house, text) {
    const { orders, submit } = this.read(house, text);
    return this.act({ kind: "orders", house, orders, submit }).receipt;
  }

  /** Every house gives these orders, or none, and submits. Only this turn's events are kept. */
  turn(orders = {}) {
    this.events = [];
    this.rolls = [];
    const { turn, houses } = this.campaign;
    for (const house of houses) if (orders[house]) this.say(house, orders[house]);
    for (const house of houses)
      if (this.campaign.turn === turn && this.campaign.phase === "orders") this.say(house, "submit");
    return this;
  }

  /** The referee's report of the first unfinished battle. */
  report(winner, text = "") {
    const { number, inside } = this.view("referee").battles.find((battle) => battle.inside);
    const read = text ? unwrap(readLosses(text, inside.forces, null, [], WING_MARKS)) : { losses: [], stakes: [] };
    this.act({ kind: "report", battle: number, by: null, outcome: { winner, ...read } });
    return this;
  }

  fact(key, who = "referee") {
    return factsOf(wing, this.view(who)).find((fact) => fact.key === key)?.value ?? null;
  }

  /** The game's events of one kind that a house heard. */
  told(house, kind) {
    const heard = this.events.filter(({ audience }) => mayHear(seat(house), audience));
    return heard.flatMap(({ event }) => (event.kind === "game" && event.event.kind === kind ? [event.event] : []));
  }

  computerOrders(house) {
    const orders = wingComputer.orders(this.view(house), sealedDice(`${this.secret} ${house}`, this.campaign.turn));
    return this.act({ kind: "orders", house, orders, submit: this.campaign.turn > 0 });
  }

  /** Calculates what is still open, and takes each question's default. */
  settle() {
    while (this.campaign.phase === "battles") {
      const battle = this.campaign.battles.find(({ status }) => status !== "done");
      this.act(battle ? { kind: "auto", battle: battle.number, by: null } : { kind: "reveal" });
    }
    return this;
  }

  computerTurn() {
    const { turn, houses } = this.campaign;
    for (const house of houses)
      if (this.campaign.turn === turn && this.campaign.phase === "orders") this.computerOrders(house);
    return this.settle();
  }
}

/** Espan in A14-2.3, which is (32, 8), and Colos ten hexes south of it, on a map with nothing else. Not yet started. */
export function duel({ espan = sheet(DARTS, CONDOR), colos = sheet(DARTS, CONDOR), at = "A28-2.3", secret } = {}) {
  const table = new Table(secret).rule("galaxy", "empty").rule("brood", 0).rule("echelon", 0);
  return table.join("Espan", espan, "A14-2.3").join("Colos", colos, at);
}

export const HOUSES = ["Asp", "Colos", "Devon", "Espan", "Kashmere", "Luches", "Sigurd", "Tokugawa"];
const SAMPLES = ["Pathfinders", "Hammers", "Locusts", "Corsairs"];

/** Started, with no end but the last wing flying. */
export function computerWings(secret, count = 8, sheetOf = (at) => sample(SAMPLES[at % SAMPLES.length])) {
  const table = new Table(secret).rule("victory_points", 0).rule("last_turn", 0);
  for (const [at, house] of HOUSES.slice(0, count).entries()) table.join(house, sheetOf(at)).computerOrders(house);
  return table.start();
}
