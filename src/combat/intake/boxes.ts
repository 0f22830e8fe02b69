import { distance } from "fastest-levenshtein";
import { type Box, KNIGHTS_LIMITS, ORDNANCE } from "../rules/knights/sheet.ts";
import { PartReader } from "./parts.ts";

const read: PartReader<keyof typeof KNIGHTS_LIMITS> = new PartReader("knights", KNIGHTS_LIMITS);

const SYSTEMS = [
  ["shield", /^(sh(ie|ei|i|ee?)lds?|deflectors?|screens?|forcefields?)$/],
  ["ecm", /^(ecm|jammers?)$/],
  ["engine", /^engines?$/],
  ["torpedoes", /^torp(edo|edoe)?s?$/],
  ["missiles", /^miss?i?les?$/],
] as const;

/** Words that leave a system what it is, as in `missile rack` and `deflector shield`. */
const PLAIN =
  /^(gen|generator|projector|emitter|array|suite|pod|system|unit|module|layer|rack|tube|launcher|bay|battery|batteries|magazine|salvo|salvoe|box|boxe|bank|room|plasma|photon|proton|ion|energy|force|guided|homing|main|standard|of|an?)s?$/;
/** Words that make another system of it, as in `missile defence`. */
const OTHER = /^(anti|defen[cs]e|decoy|tractor|transporter|repair|control|crew|heat|radiation|view)s?$/;
const GUN = /^(beam|laser|phaser|cannon|gun|railgun|blaster|disruptor|turret)s?$/;
/** Arcs are for the players to judge, so the record sheet has no use for them. */
const ARC =
  /^(?:[ ,/&+()[\]-]|(?:arcs?|front|fore|forward|fwd|bow|rear|aft|stern|back|left|right|port|starboard|stbd|sides?|broadside|all|round|turret|facing|only|and|in|to|the|[fa][ps]?|[psrl]|(?:60|90|120|180|270|360) ?(?:°|deg|degrees)?)(?![\p{L}\d]))+$/iu;
const NUMBER_WORDS = "one two three four five six seven eight nine ten".split(" ");
const BANDS =
  /^(?<before>.*?)\(?(?<![\d.])(?<short>\d+|-) ?[/-] ?(?<medium>\d+|-) ?[/-] ?(?<long>\d+|-)(?!\d)\)?(?<after>.*)$/;

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .replace(/e\.c\.m|electronic counter ?-?measures?/, "ecm")
    .replace(/force[ -]field/, "forcefield")
    .match(/\p{L}+/gu) ?? [];

const kindOf = (word: string): (typeof SYSTEMS)[number][0] | undefined =>
  SYSTEMS.find(([, spelling]) => spelling.test(word))?.[0];

const isMisspelt = (word: string): boolean =>
  ["shield", "shields", "torpedo", "torpedoes", "missile", "missiles"].some(
    (right) => distance(word, right) === 1 || [...word].sort().join() === [...right].sort().join(),
  );

export const isArc = (text: string): boolean => ARC.test(text) && /\p{L}{3}|°/u.test(text);

function beamOf(name: string): Box {
  const { before = "", after = "", short, medium, long } = BANDS.exec(name)?.groups ?? {};
  if (short === undefined) read.fail({ kind: "bad-beam", part: name });
  // The record sheet numbers a ship's beams: `beam 2 (4/3/2)`.
  const label =
    /^beam \d+ $/i.test(before) && name.includes("(")
      ? ""
      : before.replace(/\(([^()]*)\)/, (all, inside) => (ARC.test(inside) ? "" : all));
  if (/\d/.test(label) || (after !== "" && !ARC.test(after))) read.fail({ kind: "unclear-box", part: name });
  const damage = [short, medium, long].map((band) => read.within("beam damage", Number(band) || 0, name));
  return damage.some((points) => points > 0) ? { kind: "beam", damage } : read.fail({ kind: "bad-beam", part: name });
}

/** A system that passed for one that does nothing would quietly change the battle, so a doubtful one is refused. */
function boxOf(name: string): Box {
  const words = wordsOf(name);
  const [kind, second] = new Set(words.flatMap((word) => kindOf(word) ?? []));
  const unclear = (): never => read.fail({ kind: "unclear-box", part: name });
  if (/\d ?\/ ?[\d-]/.test(name) || BANDS.test(name)) return kind ? unclear() : beamOf(name);
  const isOther = words.some((word) => OTHER.test(word));
  if (kind && !isOther) {
    if (second || words.filter((word) => word.startsWith(kind.slice(0, 4))).length > 1) unclear();
    const rest = [...words.filter((word) => !kindOf(word) && !PLAIN.test(word)), ...(name.match(/\d+/g) ?? [])];
    if (rest.length === 0 || ARC.test(rest.join(" "))) return { kind };
    if (/\d/.test(name)) unclear();
    if (kind !== "engine") read.fail({ kind: "doubtful-box", part: name, box: kind });
  }
  if (!isOther && words.some((word) => GUN.test(word))) read.fail({ kind: "bad-beam", part: name });
  const misspelt = words.find((word) => !kindOf(word) && isMisspelt(word));
  if (misspelt)
    read.fail({
      kind: "doubtful-box",
      part: name,
      box: { s: "shield", t: "torpedoes" }[misspelt.charAt(0)] ?? "missiles",
    });
  if (words.length === 0 || name.includes(":") || (kind && /\d/.test(name))) unclear();
  read.within("letters in a system's name", [...name].length, name);
  return { kind: "other", name };
}

/** Five torpedoes are one box, as are ten missiles. `2x torpedoes` and `2 missile racks` are two. */
function boxCount(kind: keyof typeof ORDNANCE, times: number, item: string): number {
  const { rounds } = ORDNANCE[kind];
  if (/\b(box(es)?|racks?|salvoe?s?|bays?|pods?|magazines?)\b/i.test(item) && !/\d\)$|\bof \d/.test(item)) return times;
  const isLauncher = /\b(tube|launcher)s?\b/i.test(item);
  if (times % rounds === 0 && !isLauncher) return times / rounds;
  if (times === 1 || (times < 5 && (isLauncher || /\d ?[x×]|[x×] ?\d/i.test(item)))) return times;
  return read.fail({ kind: "rounds-or-boxes", part: item, box: kind, rounds });
}

/** `shield`, `2 shields`, `two shields`, `2x shield`, `shield x2` or `torpedoes (5)`. */
export function boxesOf(item: string): Box[] {
  const typed = item.replace(/^\p{L}+(?= )/u, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || word));
  const match =
    /^(?<times>\d+)(?: ?[x×] ?| )(?<name>\p{L}.*)$/iu.exec(typed) ??
    /^(?<name>.+?)(?: x| ?×| ?\([x×]) ?(?<times>\d+)\)?(?<arc> ?\(.*\))?$/i.exec(typed) ??
    /^(?<name>.*(?:torp|missile)[\p{L} ]*?) ?\((?<times>\d+)\)$/iu.exec(typed);
  const { name = item, times, arc = "" } = match?.groups ?? {};
  const box = boxOf(name + arc);
  if (times === undefined) return [box];
  const { kind } = box;
  const length = kind === "torpedoes" || kind === "missiles" ? boxCount(kind, Number(times), typed) : Number(times);
  return Array.from({ length: read.within("boxes in a column", length, item) }, () => structuredClone(box));
}
