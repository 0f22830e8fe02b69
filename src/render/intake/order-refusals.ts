// biome-ignore-start lint/style/noRestrictedImports: types only, so that a refusal without words does not compile
import type { LossRefusal } from "../../intake/losses/refusals.ts";
import type { NamingRefusal, NearMiss, OrderRefusal } from "../../intake/orders/refusals.ts";
// biome-ignore-end lint/style/noRestrictedImports: as above
import { clip, code, count, figure, listOf, names, plain, quoted, shipRuns } from "../text.ts";
import type { Wording } from "../wording.ts";

const MAX_LISTED = 8;

const some = (items: readonly string[], last: "and" | "or" = "and"): string =>
  items.length > MAX_LISTED ? `${items.slice(0, MAX_LISTED).map(plain).join(", ")}, …` : names(items, last);

const runs = (ships: readonly string[]): string => plain(clip(shipRuns(ships), 200));

/** Asks about the correction if there is one, and otherwise says what to do. */
const mend = ({ guesses = [] }: NearMiss, otherwise: string): string =>
  guesses.length > 0 ? `Did you mean ${names(guesses)}?` : otherwise;

const like = (example: string): string => `Write it like ${code(example)}.`;

const NAMING: Wording<NamingRefusal> = {
  "too-long": ({ limit }) =>
    `That is too long: a message can hold ${figure(limit)} characters, and 500 orders. Send it in parts.`,
  "too-involved": () =>
    "That is more than I can work through in one message. Name each ship once, or send it in parts.",
  "no-such-ship": ({ name, ships }) => `There is no ${plain(name)} here. Choose from ${runs(ships)}.`,
  "which-ship": ({ name, ships }) => `Which do you mean by ${quoted(name)}? Name them from ${runs(ships)}.`,
  "backward-range": ({ from, to }) =>
    `${from} to ${to} is not a range of ships. Put the lower number first, or use commas.`,
  "two-names": ({ text, names: options }) => `${quoted(text)} could be ${some(options, "or")}. Spell the name exactly.`,
};

export const ORDER_REFUSALS: Wording<OrderRefusal> = {
  ...NAMING,
  "which-ship": (refusal) =>
    `${NAMING["which-ship"](refusal)}${refusal.suggestion ? " Or did you mean all of them?" : ""}`,
  "too-many-orders": ({ limit }) => `A message can hold ${figure(limit)} orders, and that has more. Send it in parts.`,
  "wrong-turn": ({ said, turn }) =>
    `Those orders are for turn ${said}, but it is turn ${turn}. If they still hold, send them again without that heading.`,
  condition: ({ line, word }) =>
    `I cannot take conditions or negations, such as ${quoted(word)} in ${quoted(line)}. Say only what the ships will do; ${code("hold")} keeps them still.`,
  question: ({ line }) =>
    `${quoted(line)} looks like a question. To give it as an order, leave out the question mark; for help, send ${code("help")}.`,
  "no-fleet": ({ words }) =>
    words?.takesNoSheet
      ? "You have nothing on the map to give that order to. `/help` lists the orders that you can give."
      : "You have no ships to give orders to yet. Send me your fleet sheet first.",
  "unknown-unit": (refusal) =>
    `You have no squadron or ship called ${quoted(refusal.word)}. ${mend(refusal, `Your squadrons are ${some(refusal.squadrons)}.`)}`,
  "unknown-word": (refusal) => {
    const advice = refusal.example ? like(refusal.example) : `Send ${code("help")} for the orders you can give.`;
    return `I don't understand ${quoted(refusal.word)} in ${quoted(refusal.line)}. ${mend(refusal, `${advice} A note goes after ${code("//")}.`)}`;
  },
  "no-order": (refusal) =>
    `${quoted(refusal.line)} does not say what to do. ${mend(refusal, `The orders are ${listOf(refusal.orders.map(code))}.`)}`,
  "no-who": (refusal) =>
    `${quoted(refusal.line)} does not say which ships do it. ${mend(refusal, `Name them first, as in ${code(refusal.example)}.`)}`,
  missing: (refusal) => {
    const advice = refusal.options.length > 0 ? `Is it ${some(refusal.options, "or")}? ` : "";
    return `${quoted(refusal.line)} needs its ${refusal.what}. ${mend(refusal, advice + like(refusal.example))}`;
  },
  "one-only": ({ line, what, values }) =>
    `An order takes one ${what}, and ${quoted(line)} has ${some(values)}. Choose one, or divide the ships between two orders.`,
  "left-over": ({ line, word, example, suggestion }) =>
    `I can't tell what ${quoted(word)} does in ${quoted(line)}. ${suggestion ? "That order reads well without it." : like(example)}`,
  "run-on": ({ line }) =>
    `${quoted(line)} looks like more than one order. A ship takes one order a turn; put each order on a line of its own, with its ships.`,
  "two-meanings": ({ line, readings }) =>
    `${quoted(line)} could mean ${listOf(
      readings.slice(0, 3).map((reading) => code(clip(reading, 150))),
      "or",
    )}. Send the one that you mean, with its quotation marks.`,
  "two-orders": ({ who, first, second }) =>
    `${plain(who)} has two orders: ${quoted(first)} and ${quoted(second)}. Send the message again with one of them.`,
  "too-few": ({ name, asked, free }) =>
    `You asked for ${count(asked, "ship")} of ${plain(name)}, which has ${free} to spare. Ask for fewer, or name them.`,
  "nobody-left": ({ line }) => `${quoted(line)} leaves out every ship that it names. Name the ships that are to do it.`,
  "not-there": ({ ship, place }) =>
    `${plain(ship)} is not in ${plain(place)}, so it cannot hold there. Write ${code(`move ${place}`)} to send it, or just ${code("hold")} to keep it where it is.`,
  "starts-elsewhere": ({ ship, from, place }) =>
    `${plain(ship)} is ${place ? `in ${plain(place)}` : "off the map"}, so it cannot start from ${plain(from)}. Check which ships you mean, or say only where they go.`,
  "below-zero": ({ line, example }) =>
    `${quoted(line)} has a minus sign before a number, and no order takes one. ${like(example)}`,
  "no-sharing": () => "This game has no reports to pass on: every player sees the same map.",
  "command-among-orders": ({ word }) => `${code(word)} must be a message of its own. Send it first, and then the rest.`,
  "order-in-comment": ({ line }) =>
    `${quoted(line)} comes after ${code("//")}, so it may be part of your note. Put it before the note, or on a line of its own.`,
};

const REPORT = "Dart 1 destroyed; Dart 2 damage 7";

const TWICE = {
  fate: "is both destroyed and not",
  damage: "has its damage given twice",
  drive: "has its drive given twice",
  pilot: "has its pilot both killed and alive",
  killer: "is destroyed by two ships",
};

export const LOSS_REFUSALS: Wording<LossRefusal> = {
  ...NAMING,
  "too-long": ({ limit }) =>
    `That is too long: a report can hold ${figure(limit)} characters. List only the ships that were hit.`,
  "too-involved": () =>
    "That is more than I can work through in one report. Name each ship once, and only those that were hit.",
  "which-ship": (refusal) =>
    `${quoted(refusal.name)} could be several ships, so I need to know which. ${mend(refusal, `Name them from ${runs(refusal.ships)}, or write ${code(`all ${refusal.name}`)}.`)}`,
  "no-such-ship": ({ name, ships }) => `${plain(name)} is not in this battle. Choose from ${runs(ships)}.`,
  "unknown-word": (refusal) =>
    `${quoted(refusal.word)} is no ship of this battle, and no word that I know. ${mend(refusal, `The ships are ${runs(refusal.ships)}. ${like(REPORT)}`)}`,
  unsure: ({ line, word }) =>
    `${quoted(word)} leaves ${quoted(line)} in doubt. Say only what happened, as in ${code(REPORT)}.`,
  "left-over": ({ line, word }) => `I can't tell what ${quoted(word)} does in ${quoted(line)}. ${like(REPORT)}`,
  whose: ({ name, houses }) =>
    `${quoted(name)} could belong to ${some(houses, "or")}. Put the house first, as in ${code(`${houses[0]}/${name}`)}.`,
  "not-theirs": ({ name, houses }) =>
    `In this battle ${plain(name)} belongs to ${some(houses)}, not to the side that you gave. Check the name, or leave the side out.`,
  "no-fate": ({ name }) =>
    `What happened to ${plain(name)}? Add ${code("destroyed")}, ${code("took 7")} or ${code("pilot killed")} after the ship's name.`,
  "no-ship": ({ line }) => `${quoted(line)} does not say which ship. ${like(REPORT)}`,
  "run-on": ({ line }) =>
    `I can't tell which ships each part of ${quoted(line)} is about. Part them with semicolons, as in ${code(REPORT)}.`,
  "which-pilot": ({ line }) =>
    `${quoted(line)} has several ships and one pilot. Write ${code("pilots killed")} for all of them, or give that ship a line of its own.`,
  "which-killer": ({ line }) =>
    `A kill goes to one ship, and I can't tell which in ${quoted(line)}. Write it like ${code("Wasp 1 destroyed by Dart 2")}, with a semicolon before anything else.`,
  "added-or-total": ({ ship, figure: value, damage }) =>
    `${plain(ship)} already had ${damage} damage. Write ${code(`took ${value}`)} if it now has ${damage + value}, or ${code(`damage ${value}`)} if it has ${value} in all.`,
  "said-twice": ({ name, what }) => `${plain(name)} ${TWICE[what]} in that report. Say it once.`,
  "marked-twice": ({ name, mark }) =>
    `That gives ${mark} twice for ${plain(name)}. Give it once, as the battle's total.`,
  "stake-fate": ({ what }) =>
    `A ${what} takes no damage. Write ${code(`${what} destroyed`)} or ${code(`${what} stands`)}.`,
  "losses-after-all": ({ ship }) =>
    `That says there were no losses, but also that ${plain(ship)} was destroyed. Leave out one of the two.`,
};
