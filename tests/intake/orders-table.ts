import { newCampaign } from "../../src/engine/campaign.ts";
import { decide } from "../../src/engine/decide.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { seat, viewOf } from "../../src/engine/view.ts";
import { asteroidVocabulary } from "../../src/games/asteroid/intake/vocabulary.ts";
import { formatOrder } from "../../src/games/asteroid/rules/order.ts";
import { asteroid } from "../../src/games/asteroid/rules/ruleset.ts";
import { readOrders } from "../../src/intake/orders/read.ts";
import { ORDER_REFUSALS } from "../../src/render/intake/order-refusals.ts";
import { word } from "../../src/render/wording.ts";

const DICE = { secret: "00".repeat(32), entered: [] };

export const sheetShip = (name, squadron, kind = "Dart", drive = 15) => ({
  name,
  squadron,
  class: kind,
  points: 1,
  drive,
  hull: 20,
  ftl: false,
  piloting: null,
  gunnery: null,
});

export const numbered = (kind, count, squadron) =>
  Array.from({ length: count }, (_, i) => sheetShip(`${kind} ${i + 1}`, squadron, kind));

export const ESPAN = [
  ...numbered("Dart", 6, "Alpha"),
  ...numbered("Lance", 3, "Bravo"),
  sheetShip("Condor", "Heavy", "Condor"),
];

export const PLAYERS = [
  { userId: "101", name: "ana", house: "Espan" },
  { userId: "102", name: "bo", house: "Colos" },
];

export const act = (world, action) => decide(asteroid, world, action, DICE);

/** Turn 1 has opened, with every base at E3. The first house is the author's. `ships: null` stops before any fleet. */
export function worldWith(ships = ESPAN, houses = ["Espan", "Colos", "Sigurd"]) {
  const actions = houses.map((house) => ({ kind: "add-house", house }));
  for (const house of ships ? houses : []) {
    actions.push({ kind: "fleet", house, ships: house === houses[0] ? ships : ESPAN });
    actions.push({ kind: "orders", house, orders: [{ kind: "base", area: "E3" }], submit: false });
  }
  if (ships) actions.push({ kind: "start" });
  const blank = { campaign: newCampaign(asteroid, "The Belt"), drafts: [] };
  return actions.reduce((world, action) => unwrap(act(world, action)).world, blank);
}

export const viewIn = (world, house = "Espan") => structuredClone(viewOf(asteroid, world, seat(house)));

const USUAL = viewIn(worldWith());

export const read = (text, view = USUAL) => readOrders(text, asteroidVocabulary(view, PLAYERS));

/** The reading in one line: orders in their fixed form, a command, "chat", or the kind of refusal. */
export function said(text, view = USUAL) {
  const result = read(text, view);
  if (!result.ok) return `refused: ${result.refusal.kind}`;
  const reading = result.value;
  if (reading.kind !== "orders") return reading.kind === "chat" ? "chat" : `/${reading.word}`;
  return [...reading.orders.map(formatOrder), ...(reading.submit ? ["submit"] : [])].join("; ");
}

export const answer = (text, view = USUAL) => word(ORDER_REFUSALS, read(text, view).refusal);
