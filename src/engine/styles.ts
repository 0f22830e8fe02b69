import { z } from "zod";
import type { Campaign } from "./campaign.ts";
import { fold } from "./names.ts";
import type { Play } from "./play.ts";
import { type Refuse, refuser } from "./refusal.ts";
import { isNone } from "./values.ts";
import type { View } from "./view.ts";

/** Houses that have picked none get these in the order of seating. Beyond eight, their emblems tell them apart. */
const DEALT = ["blue", "amber", "teal", "pink", "yellow", "white", "orange", "violet"] as const;
export const COLOURS = [...DEALT, "red", "green", "magenta"] as const;
export type Colour = (typeof COLOURS)[number];

const OTHER_WORDS: Partial<Record<Colour, string>> = {
  blue: "azure navy cyan cobalt sky",
  amber: "gold golden bronze brown",
  teal: "turquoise aqua jade",
  pink: "rose",
  white: "silver grey gray ivory",
  orange: "copper rust",
  violet: "purple indigo lilac",
  red: "crimson scarlet maroon",
  green: "lime olive emerald",
  magenta: "fuchsia",
};

export const LONGEST_STYLE = { colour: 40, motto: 80 };

/** A house's colour and motto, both as its player wrote them. */
export const styleSchema = z.object({ house: z.string(), colour: z.string().nullable(), motto: z.string().nullable() });
export type Style = z.infer<typeof styleSchema>;
export type StyleTrait = keyof typeof LONGEST_STYLE;

export type StyleRefusal =
  | { kind: "style-too-long"; trait: StyleTrait; most: number }
  | { kind: "no-such-colour"; text: string; free: Colour[] }
  | { kind: "colour-taken"; colour: Colour; by: string | null; free: Colour[] };

const refuse: Refuse<StyleRefusal> = refuser("style");

type Styled = { styles?: Style[] | undefined };

/** The first colour that some words name: `dark red` is red. */
const colourNamed = (text: string | null): Colour | undefined =>
  fold(text ?? "")
    .split(/\P{L}+/u)
    .flatMap((word) =>
      COLOURS.filter((colour) => colour === word || OTHER_WORDS[colour]?.split(" ").includes(word)),
    )[0];

export function styleOf({ styles }: Styled, house: string): Omit<Style, "house"> {
  const { colour = null, motto = null } = styles?.find((style) => style.house === house) ?? {};
  return { colour, motto };
}

const pickerOf = ({ styles = [] }: Styled, colour: Colour): string | undefined =>
  styles.find((style) => colourNamed(style.colour) === colour)?.house;

export const freeColours = (styled: Styled, house: string, enemy?: Colour): Colour[] =>
  COLOURS.filter((colour) => colour !== enemy && (pickerOf(styled, colour) ?? house) === house);

/** Each house's colour, in the order of seating. A pick moves no other house but the one that had been dealt that colour. */
export function coloursOf(view: Pick<View, "houses" | "styles">): Colour[] {
  const picked = view.houses.map(({ name }) => COLOURS.find((colour) => pickerOf(view, colour) === name));
  const kept = picked.map(
    (own, at) => own ?? DEALT.find((colour, i) => i === at % DEALT.length && !picked.includes(colour)),
  );
  const unused = COLOURS.filter((colour) => !kept.includes(colour));
  const unpicked = COLOURS.filter((colour) => !picked.includes(colour));
  return kept.map((own, at) => own ?? unused.shift() ?? unpicked[at % unpicked.length] ?? "white");
}

export function dropStyle(campaign: Campaign, house: string): void {
  if (campaign.styles) campaign.styles = campaign.styles.filter((style) => style.house !== house);
}

/** `none` takes it away. */
export function setHouseStyle({ campaign, ruleset }: Play, house: string, trait: StyleTrait, said: string): void {
  const text = said.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const most = LONGEST_STYLE[trait];
  if ([...text].length > most) refuse({ kind: "style-too-long", trait, most });
  const value = text === "" || isNone(text) ? null : text;
  if (trait === "colour" && value !== null) {
    const free = freeColours(campaign, house, ruleset.options.enemyColour);
    const colour = colourNamed(value) ?? refuse({ kind: "no-such-colour", text, free });
    if (!free.includes(colour)) refuse({ kind: "colour-taken", colour, by: pickerOf(campaign, colour) ?? null, free });
  }
  const style = { house, ...styleOf(campaign, house), [trait]: value };
  const { styles = [] } = campaign;
  const at = styles.findIndex((each) => each.house === house);
  campaign.styles = at < 0 ? [...styles, style] : styles.with(at, style);
}
