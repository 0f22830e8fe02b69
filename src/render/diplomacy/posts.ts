import { isUnsettled } from "../../engine/battle.ts";
import { hasDiplomacy, type Pact, pactBetween } from "../../engine/pacts.ts";
import type { View } from "../../engine/view.ts";
import type { Menu, Post } from "../post.ts";
import { heading, type Scene } from "../scene.ts";
import { bold, plain } from "../text.ts";
import { AS_ALLIES, pactSections } from "./passages.ts";

/** By what the two houses have after the command. */
export function pactAnswer(other: string, pact: Pact | undefined): string {
  if (!pact) return `No offer stands between you and ${bold(other)} any more. They have been told.`;
  return pact.stage === "offered"
    ? `You have offered ${bold(other)} a pact. No other house is told.`
    : `You and ${bold(other)} are allies from the next reveal. ${AS_ALLIES}`;
}

/** A pact calls off a battle that has begun only if the pact is public, and the battle postponed and theirs alone. */
export const standingBattleLines = ({ battles }: View, house: string, other: string, isPublic: boolean): string[] =>
  battles
    .filter((battle) => isUnsettled(battle) && [house, other].every((each) => battle.houses.includes(each)))
    .filter(({ teams }) => !teams?.some((team) => team.includes(house) && team.includes(other)))
    .map(({ number, houses }) =>
      isPublic && houses.length === 2
        ? `⚠️ The pact calls off battle ${number} between you, if that is postponed and has no report at the next reveal.`
        : `⚠️ Battle ${number} between you has begun, and must be settled, with a pact or without.`,
    );

export function pactPanel({ view, stamp }: Scene, house: string): Post {
  const menu = (command: string, placeholder: string, fits: (pact: Pact | undefined) => boolean): Menu => ({
    command,
    stamp,
    fills: "seat",
    placeholder,
    choices: view.houses.flatMap(({ name }, at) =>
      name !== house && fits(pactBetween(view, house, name)) ? [{ label: name, value: `${at}` }] : [],
    ),
  });
  const sections = pactSections(view);
  const isOn = hasDiplomacy(view);
  return {
    cards: [
      {
        title: heading(view.name, plain(house), "Pacts"),
        lines: sections.length > 0 ? sections.flatMap(({ lines }) => lines) : ["You know of no pact or offer."],
        closing: isOn
          ? "➡️ Pick a house below. To break a pact or make a gift, press Give orders."
          : "➡️ The house rule `diplomacy` is off, so no new pact can be made.",
        tone: "secret",
      },
    ],
    controls: [
      menu("pact accept", "Accept the offer of…", (pact) => isOn && pact?.stage === "offered" && pact.to === house),
      menu("pact offer", "Offer a pact to…", (pact) => isOn && !pact),
      menu("pact decline", "Decline or withdraw an offer…", (pact) => pact?.stage === "offered"),
      [
        { label: "Give orders", command: "orders", stamp },
        { label: "Rules", command: "rules", options: { topic: "pacts" }, stamp },
      ],
    ],
  };
}
