import { fold } from "../../../../engine/names.ts";
import { type Style, setHouseStyle } from "../../../../engine/styles.ts";
import { isNone } from "../../../../engine/values.ts";
import { FACTIONS } from "../figures.ts";
import type { Trait } from "../order.ts";
import { refuse } from "../refusals.ts";
import type { Wing } from "../state.ts";
import type { WingGame, WingPlay } from "../types.ts";

const LONGEST = 40;

const letters = (text: string): string => fold(text).replace(/[^\p{L}]/gu, "");

/** Any part of a faction's name will do, if only one has it. */
function parseFaction(text: string): string {
  const said = { unw: "universal", primates: "devon", housedevonprimates: "devon" };
  const typed = letters(text);
  const wanted = Object.entries(said).find(([short]) => short === typed)?.[1] ?? typed;
  const [found, other] = FACTIONS.filter((faction) => wanted.length > 2 && letters(faction).includes(wanted));
  return found && !other ? found : refuse({ kind: "no-such-faction", text });
}

export const storedStyles = ({ wings }: WingGame["state"]): Style[] =>
  wings.flatMap(({ house, style: { colour, motto } }) => (colour || motto ? [{ house, colour, motto }] : []));

export function setStyle(play: WingPlay, wing: Wing, trait: Trait, said: string): void {
  if (trait === "colour" || trait === "motto") {
    setHouseStyle(play, wing.house, trait, said);
    return;
  }
  const text = said.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (text === "" || [...text].length > LONGEST) refuse({ kind: "bad-style", most: LONGEST });
  wing.style[trait] = isNone(text) ? null : trait === "faction" ? parseFaction(text) : text;
}
