import { type Colour, coloursOf, freeColours, LONGEST_STYLE, type StyleRefusal, styleOf } from "../engine/styles.ts";
import type { View } from "../engine/view.ts";
import type { Form, Post } from "./post.ts";
import { badge, heading, type Scene } from "./scene.ts";
import { bold, capital, listOf, plain, quoted } from "./text.ts";
import type { Wording } from "./wording.ts";

const pickOne = (free: readonly Colour[]): string =>
  free.length > 0 ? `Pick ${listOf(free, "or")}.` : "Every colour is picked, but your emblem is still yours alone.";

export const STYLE_REFUSALS: Wording<StyleRefusal> = {
  "style-too-long": ({ trait, most }) => `A ${trait} has at most ${most} characters. Shorten it, and send it again.`,
  "no-such-colour": ({ text, free }) => `I have no ${quoted(text)} that shows on a dark map. ${pickOne(free)}`,
  "colour-taken": ({ colour, by, free }) =>
    `${capital(colour)} is the colour of ${by === null ? "the enemy" : bold(by)}. ${pickOne(free)}`,
};

/** For the houses that have just won. One without a motto gets no line. */
export const mottoLines = (view: View, winners: readonly string[]): string[] =>
  winners.flatMap((house) => {
    const { motto } = styleOf(view, house);
    return motto === null ? [] : [`🚩 ${plain(house)}: “${plain(motto)}”`];
  });

export function stylePanel({ view, stamp }: Scene, house: string, isOwn: boolean, enemy?: Colour): Post {
  const { motto } = styleOf(view, house);
  const colour = coloursOf(view)[view.houses.findIndex(({ name }) => name === house)];
  const link = { stamp, inPlace: true };
  const choices = freeColours(view, house, enemy).map((value) => ({ label: capital(value), value }));
  const card = {
    title: heading(view.name, "Colour and motto"),
    lines: [
      `${badge(view, house)}${colour ? ` is **${colour}** on the maps` : ""}.`,
      motto === null ? "It has no motto." : `When it wins, the gazette prints “${plain(motto)}”.`,
    ],
  };
  if (!isOwn) return { cards: [card] };
  return {
    cards: [{ ...card, closing: "➡️ Pick a colour, or press Motto. Everyone can see both." }],
    controls: [
      { ...link, command: "style", fills: "colour", placeholder: "Your colour…", choices },
      [
        { stamp, label: "Motto…", command: "style form" },
        ...(motto === null ? [] : [{ ...link, label: "No motto", command: "style", options: { motto: "none" } }]),
        { stamp, label: "Map", command: "map" },
      ],
    ],
  };
}

export const mottoForm = ({ view, stamp }: Scene, house: string): Form => ({
  title: "Your motto",
  command: "style",
  stamp,
  inPlace: true,
  fields: [
    {
      name: "motto",
      label: `Up to ${LONGEST_STYLE.motto} characters`,
      hint: "First in, last out",
      value: styleOf(view, house).motto ?? "",
    },
  ],
});
