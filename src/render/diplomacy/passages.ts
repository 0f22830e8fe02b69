import type { CheckedDeal } from "../../engine/deals.ts";
import { formatDeal } from "../../engine/deals.ts";
import type { DiplomacyEvent } from "../../engine/diplomacy.ts";
import type { EngineEvent } from "../../engine/events.ts";
import type { Pact } from "../../engine/pacts.ts";
import type { View } from "../../engine/view.ts";
import type { Button, Section } from "../post.ts";
import { type Passage, under } from "../presenter.ts";
import { ownHouse } from "../scene.ts";
import { bold, boldRuns, clip, figure, plain } from "../text.ts";
import { type Wording, word } from "../wording.ts";
import { DIPLOMACY_REFUSALS } from "./refusals.ts";

const TITLE = "Pacts and gifts";

export const AS_ALLIES = "Any order of yours to attack them becomes Hold.";

/** The channel has it, and its victim must not miss it. */
export const isBetrayalOf = (told: EngineEvent, house: string): boolean =>
  told.kind === "diplomacy" && told.event.kind === "pact-broken" && told.event.to === house;

/** By position, as a name could overrun a control's id. */
export const seatOption = (view: View, house: string): { seat: number } => ({
  seat: view.houses.findIndex(({ name }) => name === house),
});

export const answerButtons = (view: View, house: string, isNamed = false): Button[] => {
  const link = (label: string, command: string): Button => ({
    label: isNamed ? `${label} ${clip(house, 40)}` : label,
    command,
    options: seatOption(view, house),
  });
  return [{ ...link("Accept", "pact accept"), style: "success" }, link("Decline", "pact decline")];
};

function warningOf({ deal, fault, betrays }: CheckedDeal): string[] {
  if (fault) return [`⚠️ ${bold(formatDeal(deal))} will not be carried out. ${word(DIPLOMACY_REFUSALS, fault)}`];
  return betrays && deal.kind === "give-ship"
    ? [`⚠️ ${bold(deal.ship)} stays where it is, which gives away where your ${betrays} is.`]
    : [];
}

/** A game's own sections of orders, with the house's deals above them and their warnings among its own. */
export function withDealSections(own: Section[], deals: readonly CheckedDeal[] = []): Section[] {
  if (deals.length === 0) return own;
  const lines = deals.filter(({ fault }) => !fault).map(({ deal }) => `${plain(formatDeal(deal))} (at the reveal)`);
  const titled = (title: string): Section[] => own.filter((section) => section.title === title);
  return [
    ...titled("Done"),
    { title: TITLE, lines },
    ...own.filter(({ title }) => title !== "Done" && title !== "Warnings"),
    { title: "Warnings", lines: [...deals.flatMap(warningOf), ...titled("Warnings").flatMap((each) => each.lines)] },
  ];
}

function pactLine({ by, to, stage, isPublic }: Pact): string {
  if (stage === "offered") return `✉️ ${bold(by)} has offered ${bold(to)} a pact.`;
  const state =
    stage === "agreed" ? "will be allies from the next reveal" : `are allies${isPublic ? "" : ", in secret"}`;
  return `🤝 ${bold(by)} and ${bold(to)} ${state}.`;
}

export const pactSections = ({ pacts = [] }: View): Section[] =>
  pacts.length > 0 ? under("Pacts", ...pacts.map(pactLine)) : [];

export function diplomacyPassages(event: DiplomacyEvent, view: View): Passage[] {
  const say = (line: string): Passage[] => under(TITLE, line);
  const table: Wording<DiplomacyEvent, Passage[]> = {
    "pact-offered": ({ by, to }) => {
      if (ownHouse(view) !== to) return say(`✉️ ${bold(by)} offers ${bold(to)} a pact.`);
      const offers = view.pacts?.filter((pact) => pact.to === to && pact.stage === "offered") ?? [];
      const isOpen = offers.some((pact) => pact.by === by);
      const lines = [`✉️ ${bold(by)} offers you a pact. Allies never fight each other, and win their battles together.`];
      return [{ title: TITLE, lines, buttons: isOpen ? answerButtons(view, by, offers.length > 1) : [] }];
    },
    "pact-agreed": ({ by }) =>
      say(`🤝 ${bold(by)} accepts your pact. You are allies from the next reveal. ${AS_ALLIES}`),
    "pact-declined": ({ by, to }) => say(`${bold(by)} declines the pact that ${bold(to)} offered.`),
    "pact-withdrawn": ({ by, to }) => say(`${bold(by)} withdraws its offer of a pact with ${bold(to)}.`),
    "pact-made": ({ by, to }) => say(`🤝 ${bold(by)} and ${bold(to)} are now allies.`),
    "pact-broken": ({ by, to }) => say(`🗡️ ${bold(by)} breaks its pact with ${bold(to)}.`),
    "stayed-out": ({ house, place }) =>
      say(`${bold(house)} stays out of the fighting in ${plain(place)}, as it is allied to two enemies there.`),
    "money-given": ({ by, to, amount, currency }) =>
      say(`🎁 ${bold(by)} gives ${figure(amount)} ${plain(currency)} to ${bold(to)}.`),
    "ships-given": ({ by, to, ships }) => say(`🎁 ${bold(by)} gives ${boldRuns(ships)} to ${bold(to)}.`),
    "ship-renamed": ({ ship, name }) =>
      say(`The name ${bold(ship)} was taken, so the gift is now called ${bold(name)}.`),
    "deal-failed": ({ order, fault }) =>
      say(`⚠️ ${bold(order)} was not carried out. ${word(DIPLOMACY_REFUSALS, fault)}`),
  };
  return word(table, event);
}
