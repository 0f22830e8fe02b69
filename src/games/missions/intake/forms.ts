import type { Covering, Spaced } from "../../../engine/kinds.ts";
import type { Form, Grammar, Slot } from "../../../intake/orders/vocabulary.ts";
import { parseBox } from "../rules/map.ts";
import type { Order } from "../rules/order.ts";
import type { Course } from "../rules/state.ts";

const list = (phrases: string): string[] => phrases.split("|");

const LANDMARKS = { planet: list("home|base|station|space station"), convoy: list("merchants|transports") };
const NEAREST = { nearest: list("closest|nearest pef|closest pef|nearest enemy|closest enemy") };
const COMPASS = {
  n: list("north|up"),
  ne: list("northeast|north east|north-east"),
  e: list("east|right"),
  se: list("southeast|south east|south-east"),
  s: list("south|down"),
  sw: list("southwest|south west|south-west"),
  w: list("west|left"),
  nw: list("northwest|north west|north-west"),
};

const box: Slot = { what: "box", takes: ["place"], words: LANDMARKS };
const convoy: Slot = { what: "convoy", words: { convoy: LANDMARKS.convoy } };

const FORMS = [
  {
    name: "move",
    verbs: list("move|moves|moving|step|steps|advance|advances"),
    fixed: "move <box>",
    slots: { box: { ...box, words: { ...LANDMARKS, ...COMPASS } } },
    example: "Alpha: move 3-3",
  },
  {
    name: "head for",
    verbs: list(
      "head|heads|heading|head for|make for|makes for|go|goes|going|sail|sails|fly|flies|travel|proceed|return|returns|set course|attack|attacks|pursue|pursues|chase|chases|intercept|intercepts|engage|engages|investigate|investigates|follow|follows|hunt|hunts|hunt down|scout|search|retreat|retreats|withdraw|withdraws|fall back|falls back",
    ),
    fixed: "head for <box>",
    slots: { box: { ...box, what: "box or PEF", words: { ...LANDMARKS, ...COMPASS, ...NEAREST } } },
    example: "Alpha: head for 6-6",
  },
  {
    name: "hold",
    verbs: list(
      "hold|holds|holding|hold position|stay|stays|stay put|stays put|stay here|hold here|stand still|pass|remain|remains",
    ),
    fixed: "hold",
    slots: {},
    example: "Alpha: hold",
  },
  {
    name: "wait",
    verbs: list(
      "wait|waits|waiting|wait here|wait for contact|wait for a contact|stand guard|stands guard|keep station|lie in wait",
    ),
    fixed: "wait",
    slots: {},
    example: "Alpha: wait",
  },
  {
    name: "patrol",
    verbs: list("patrol|patrols|patrolling|defend|defends|watch"),
    fixed: "patrol [<box>]",
    slots: { box: { ...box, words: { planet: LANDMARKS.planet, here: [] } } },
    example: "Alpha: patrol 4-4",
  },
  {
    name: "deploy",
    verbs: list("deploy|deploys|deploying|starts|start at|start in|begin|begins|set up|sets up"),
    fixed: "deploy <box>",
    slots: { box },
    example: "Alpha: deploy 2-2",
    matter: "deployment",
  },
  {
    name: "reserve",
    verbs: list("reserve|stay in port|stays in port|stay in reserve|stays in reserve|sit out|sits out"),
    fixed: "reserve",
    slots: {},
    example: "Beta: reserve",
    matter: "deployment",
  },
  {
    name: "form",
    verbs: list("form|forms|forming|split off as|split into|detach as|become|becomes"),
    fixed: "form <name>",
    slots: { name: { what: "name for the new force", takes: ["text"] } },
    example: "Jaguar, Wombat, Lynx: form Beta",
    matter: "grouping",
    regroups: "name",
  },
  {
    name: "join",
    verbs: list("join|joins|joining|rejoin|rejoins|merge into|merges into|merge with|merges with"),
    fixed: "join <into>",
    slots: { into: { what: "force to join", takes: ["unit"] } },
    example: "Beta: join Alpha",
    matter: "grouping",
    regroups: "into",
  },
  {
    name: "escort",
    verbs: list("escort|escorts|escorting|protect|protects|guard|guards|cover|covers|defend|defends"),
    fixed: "escort [<convoy>]",
    slots: { convoy },
    example: "Alpha: escort convoy",
    matter: "convoy",
  },
  {
    name: "leave",
    verbs: list("leave|leaves|leaving|release|releases"),
    fixed: "leave <convoy>",
    slots: { convoy },
    example: "Alpha: leave convoy",
    matter: "convoy",
  },
  {
    name: "abort",
    verbs: list("abort|aborts|abandon|give up|call off"),
    fixed: "abort [<mission>]",
    slots: { mission: { what: "mission", words: { mission: [] } } },
    example: "abort",
    forHouse: true,
  },
] as const satisfies readonly Form[];

/** A pursuit is typed as `head for` a PEF. */
type Typed = Spaced<Exclude<Order["kind"] | Course["kind"], "steer" | "pursue" | "leave-convoy">> | "leave";
export type FormName = Covering<(typeof FORMS)[number]["name"], Typed>;

/** The number in `PEF 2` or `Hostiles 2`. */
export function enemyIn(place: string): number | undefined {
  const digits = /^(?:pef|hostiles?) ?#?(\d+)$/i.exec(place)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const places: Grammar["places"] = {
  pattern: /\d{1,2} ?- ?\d{1,2}|\d[,./]\d|(?:pef|hostiles?) ?#?\d{1,4}/,
  parse: (text) => (enemyIn(text) === undefined ? parseBox(text) : `PEF ${enemyIn(text)}`),
  guess: (number) => (/^[1-6]{2}$/.test(String(number)) ? [[...String(number)].join("-")] : []),
};

export const GRAMMAR: Grammar = { forms: FORMS, places };

/** For a player with one force, who need not name it. */
export const LONE_GRAMMAR: Grammar = { forms: FORMS.map((form) => ({ ...form, doneBy: "all" })), places };
