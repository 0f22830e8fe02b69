import type { DiplomacyRefusal, GiftBar } from "../../engine/diplomacy.ts";
import { bold, code, figure, names, plain } from "../text.ts";
import type { Wording } from "../wording.ts";

const BARS: Record<GiftBar, string> = {
  free: "came free with your house",
  away: "is away",
  destroyed: "is destroyed",
  "in-battle": "is held by an unfinished battle",
  fixed: "is an installation",
  carrier: "is a carrier",
  aboard: "is in reserve, without a crew",
  laden: "has goods aboard",
};

export const DIPLOMACY_REFUSALS: Wording<DiplomacyRefusal> = {
  "one-side": () =>
    "In this game the players are one side already, so there are no pacts or gifts: the referee can move a ship with `/ref ships`.",
  "diplomacy-off": () => "The house rule `diplomacy` is off, so there are no new pacts and no gifts: ask the referee.",
  "own-house": () => "That is the same house: name another.",
  "already-offered": ({ house }) =>
    `You have already offered ${bold(house)} a pact: wait for the answer, or withdraw it with \`/pact decline\`.`,
  "already-allied": ({ house }) =>
    `You have a pact with ${bold(house)} already: the order ${code(`break with ${house}`)} ends it.`,
  "no-offer": ({ house }) => `No offer from ${bold(house)} is waiting: \`/pact offer\` makes one of your own.`,
  "no-pact": ({ house }) => `You have no pact with ${bold(house)} to break: \`/pact show\` lists yours.`,
  "attack-on-ally": ({ house }) =>
    `You have a pact with ${bold(house)}: to attack them, add ${code(`break with ${house}`)} to your orders.`,
  "allies-in-battle": ({ houses }) =>
    `A battle of ${names(houses)} would set allies against each other: end their pact first, by setting a house's \`allies\`.`,
  "cannot-give": ({ what }) => `This game has no gifts of ${what}: \`/rules pacts\` says what can be given.`,
  "gift-not-positive": () => "A gift must be 1 or more: to take one back, send `undo` or `clear`.",
  "gift-not-held": ({ total, held, currency }) =>
    `Your gifts this turn would come to ${figure(total)} ${plain(currency)}, and you have ${figure(held)}: give less.`,
  "gift-over-limit": ({ total, limit, currency }) =>
    `Your gifts this turn would come to ${figure(total)} ${plain(currency)}, and a house may give ${figure(limit)} a turn: give less.`,
  "not-your-ship": ({ ship }) => `You have no ship called ${bold(ship)} to give: \`/fleet show\` lists yours.`,
  "ship-not-giveable": ({ ship, bar }) => `${bold(ship)} ${BARS[bar]}, and so cannot be given: pick another ship.`,
  "ship-given": ({ ship }) =>
    `You are giving ${bold(ship)} away, so it takes no order: \`undo\` or \`clear\` takes the gift back.`,
};
