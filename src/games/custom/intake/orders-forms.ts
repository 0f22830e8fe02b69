import type { Covering, Spaced } from "../../../engine/kinds.ts";
import { oncePer } from "../../../engine/memo.ts";
import { fold } from "../../../engine/names.ts";
import { pluralOf } from "../../../intake/orders/roster.ts";
import type { Form, Grammar, Slot } from "../../../intake/orders/vocabulary.ts";
import type { Board } from "../rules/board.ts";
import type { Rules } from "../rules/edition.ts";
import { parsePlace } from "../rules/names.ts";
import type { Order, Task } from "../rules/order.ts";

const list = (phrases: string): string[] => phrases.split("|");

export type FormName = Covering<
  | "move"
  | "hold"
  | "claim"
  | "fortify"
  | "raze"
  | "recover"
  | "repair"
  | "form"
  | "build"
  | "attack"
  | "call off"
  | "note"
  | "home",
  Task["kind"] | Spaced<Exclude<Order["kind"], "assign">>
>;

/** Anything else may be a new name with a comment or another order after it, and is left to the free reading. */
const isName = (text: string): boolean =>
  !/[,:?!]|\/\/|\.$|(?:^| )(?:and|then|at|in all|submit|please)(?: |$)/i.test(text);

function formsOf({ edition, places }: Board, { forces, razing }: Rules): (Form & { name: FormName })[] {
  const { words, units, features } = edition;
  const here = places.find(({ home }) => home) ?? places[0];
  const [home, next] = [here?.name, places[here?.links[0] ?? 0]?.name];
  const who = forces === "banners" ? "Banner 1" : "Alpha";
  const wares = [...units, ...features.filter(({ price }) => price !== null)].map(({ name }) => name);
  const place: Slot = { what: words.place.one, takes: ["place"] };
  const evade: Slot = { what: "stance", words: { evade: list("evading|evasive|avoid battle|avoiding battle") } };
  const force: Slot = { what: `${words.force.one}'s name`, takes: ["unit", "text"], isName };
  const inPlace = (name: FormName, verbs: string, unlisted = forces === "none"): Form & { name: FormName } => ({
    name,
    verbs: list(verbs),
    fixed: name,
    slots: { place, ...(name === "hold" && { evade }) },
    example: `${who}: ${name}`,
    motion: "stays",
    unlisted,
  });
  return [
    {
      name: "move",
      verbs: list(
        `move|moves|moving|go|goes|head|heads|march|marches|advance|advances|fly|flies|sail|sails|travel|send|return|withdraw${forces === "none" ? "" : "|attack|attacks|invade"}`,
      ),
      fixed: "move <place> [via <via>] [<evade>]",
      slots: { place, via: { ...place, labels: list("via|through|by way of"), many: true }, evade },
      example: `${who}: move ${next}`,
      unlisted: forces === "none",
    },
    {
      ...inPlace("hold", "hold|holds|holding|stay|stays|wait|waits|remain|stand|hold position|stay put"),
      fixed: "hold [<evade>]",
    },
    inPlace("claim", "claim|claims|claiming|annex|occupy"),
    inPlace("fortify", "fortify|fortifies|fortifying|dig in|digs in|entrench"),
    inPlace("raze", "raze|razes|razing|burn|sack|pillage"),
    inPlace("recover", "recover|recovers|recovering|restore", forces === "none" || razing === "permanent"),
    inPlace("repair", "repair|repairs|repairing|mend|fix|refit|heal", forces !== "units"),
    {
      name: "form",
      verbs: list("form|forms|join|joins|merge|split off"),
      fixed: "form <force>",
      slots: { force },
      example: "Dart 1, Dart 2: form Bravo",
      matter: "force",
      regroups: "force",
      unlisted: forces !== "units",
    },
    {
      name: "build",
      verbs: list("build|builds|buy|recruit|raise|hire|construct|purchase"),
      fixed: "build [<count>] <ware> at <place> [into <into>] [<total>]",
      slots: {
        count: { what: "number", takes: ["number"] },
        ware: {
          what: "thing to build",
          words: Object.fromEntries(wares.map((name) => [fold(name), [pluralOf(name)]])),
        },
        place,
        into: { ...force, labels: ["into"] },
        total: { what: "total", words: { "in all": ["in total"] } },
      },
      example: `build ${wares[0] ?? "yard"} at ${home}`,
      forHouse: true,
      unlisted: wares.length === 0,
    },
    {
      name: "attack",
      verbs: forces === "none" ? list("attack|attacks|invade|assault|challenge|take") : [],
      fixed: "attack <place>",
      slots: { place },
      example: `attack ${next}`,
      forHouse: true,
      unlisted: forces !== "none",
    },
    {
      name: "call off",
      verbs: list("call off|call off attack|call off the attack|cancel attack|cancel the attack"),
      fixed: "call off <place>",
      slots: { place },
      example: `call off ${next}`,
      forHouse: true,
      unlisted: forces !== "none",
    },
    {
      name: "note",
      verbs: ["note"],
      fixed: "note <text>",
      slots: { text: { what: "text", takes: ["prose"] } },
      example: "note We bribe the harbour master",
      forHouse: true,
      isVerbatim: true,
    },
    {
      name: "home",
      verbs: list("home|capital|base"),
      fixed: "home <place>",
      slots: { place },
      example: `home ${home}`,
      forHouse: true,
    },
  ];
}

const CELL = /[a-z]{1,2}\d{1,4}/;
const NOTHING = /(?!)/;

const grammarsOf = oncePer((_: Board) => new Map<string, Grammar>());

/** One object for each board and the rules that it rests on, so that it is indexed once. */
export function grammarOf(board: Board, rules: Rules): Grammar {
  const key = `${rules.forces} ${rules.razing}`;
  const grammar = grammarsOf(board).get(key) ?? {
    forms: formsOf(board, rules),
    places: {
      pattern: board.edition.grid ? CELL : NOTHING,
      parse: (text) => parsePlace(board, text),
      named: {
        names: board.places.filter(({ name, cell }) => name !== cell).map(({ name }) => name),
        find: (text) => board.find(text)?.name,
      },
    },
  };
  grammarsOf(board).set(key, grammar);
  return grammar;
}
