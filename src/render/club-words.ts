import type { Noun, Worded } from "../engine/words.ts";
import { capital, plain } from "./text.ts";

// Shared messages are written with ships, fleets and areas. In a campaign with words of its own, those take their place.

/** What is to be typed, or was, stays as it is. */
const VERBATIM = "`[^`\\n]*`|“[^”\\n]*”|/[a-z]+";
const NOUNS =
  "(?:\\b(an?) )?\\b(base or carrier|squadron or ship|ship or squadron|ship|fleet|squadron|area|base)(s?)\\b";
const HOME: Noun = { one: "home", many: "homes" };

const escaped = (text: string): string =>
  text.replace(/[^\w\s]/g, (sign) => ("\\^$.*+?()[]{}|/".includes(sign) ? `\\${sign}` : sign));

export const hasShipWords = (text: string): boolean => new RegExp(NOUNS, "i").test(text);

/** `kept` are users' texts within it, such as a unit called Mother Ship. */
export function inClubWords({ words }: Worded, text: string, kept: readonly string[] = []): string {
  if (!words) return text;
  const nouns: Record<string, Noun> = {
    ship: words.unit,
    fleet: words.force,
    squadron: words.force,
    area: words.place,
  };
  const either = words.unit.one === words.force.one ? words.unit.one : `${words.force.one} or ${words.unit.one}`;
  nouns["squadron or ship"] = nouns["ship or squadron"] = { one: either, many: either };
  const guarded = kept.filter(hasShipWords).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(${[VERBATIM, ...guarded.map(escaped)].join("|")})|${NOUNS}`, "gi");
  return text.replace(pattern, (_whole, verbatim?: string, article?: string, noun = "", plural = "") => {
    if (verbatim) return verbatim;
    // Letters alone, so that it is safe in Markdown and in a label alike.
    const word = (nouns[noun.toLowerCase()] ?? HOME)[plural ? "many" : "one"].replace(/[^\p{L}\p{M}\p{N} '’-]/gu, "");
    const cased = noun === noun.toLowerCase() ? word : capital(word);
    return article ? `${article[0]}${/^(?!uni|u[st]|eu)[aeiou]/i.test(word) ? "n" : ""} ${cased}` : cased;
  });
}

/** For a template: its own text is put in the club's words, and what is filled in is left alone. */
export const clubWords =
  (holder: Worded) =>
  (parts: TemplateStringsArray, ...values: (string | number)[]): string =>
    parts.map((part, at) => `${inClubWords(holder, part)}${values[at] ?? ""}`).join("");

/** Keys under which a refusal or an account holds the bot's own terms. */
const TERMS = ["kind", "scope", "what", "lacks", "column", "bar", "words"];

function textsIn(data: unknown): string[] {
  if (typeof data === "string") return [data, plain(data)];
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => (TERMS.includes(key) ? [] : textsIn(value)));
}

/** For a text that was worded from `data` alone, such as a refusal. */
export const rewordedFrom = (holder: Worded, text: string, data: object): string =>
  inClubWords(holder, text, holder.words ? textsIn(data) : []);
