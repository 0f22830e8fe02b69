import type { Covering } from "../../../engine/kinds.ts";
import type { Form, Grammar, Slot } from "../../../intake/orders/vocabulary.ts";
import { parseHex } from "../rules/hex.ts";
import { type JourneyKind, type Mission, type Order, STANCES, SUPPLIES, TRAITS } from "../rules/order.ts";

const list = (phrases: string): string[] => phrases.split("|");

const hex: Slot = { what: "hex", takes: ["place"] };
const hexOrCapital: Slot = { ...hex, words: { capital: list("home|base") } };
const house: Slot = { what: "house", takes: ["house"] };
const count: Slot = { what: "number", takes: ["number"] };
const prose = (what: string): Slot => ({ what, takes: ["prose"] });

const STANCE_WORDS = {
  fight: list("fights|engage|stand and fight"),
  auto: list("calculate|calculated|automatic"),
  retreat: list("retreats|retreating|flee|flees|evade|evades|run|withdraw"),
};
const stance: Slot = { what: "stance", words: STANCE_WORDS };

const carrier: Slot = { what: "carrier", words: { carrier: [] } };

const INSTALLATION_WORDS = {
  satellite: list("satellites|sat|sats"),
  outpost: list("outposts"),
  whisper: list("whispers|whisper outpost|whisper outposts"),
  mines: list("mine|minefield|minefields"),
};
const WARE_WORDS = {
  ...INSTALLATION_WORDS,
  rp: list("rps|replenishment points|replenishment point|replenishment|parts|spare parts"),
  ammo: list("ammunition|torps"),
  missiles: list("missile"),
  luck: list("luck points"),
};

const JOURNEY_VERBS: Record<JourneyKind, string> = {
  move: "move|moves|moving|go|goes|going|fly|flies|head|heads|travel|travels|proceed|send",
  scout: "scout|scouts|scouting|recon|survey|surveys|search|scan|scans|explore|explores|patrol|patrols",
  sneak: "sneak|sneaks|sneaking|slip|slips|creep|infiltrate",
  attack: "attack|attacks|attacking|hit|hits|strike|strikes|raid|raids|assault",
  capture: "capture|captures|capturing|claim|claims|take|takes|seize|seizes|occupy",
  purge: "purge|purges|purging|cleanse|exterminate",
  fetch: "fetch|fetches|collect|collects|pick up|supply run",
  jump: "jump|jumps|jump through|enter wormhole|take wormhole",
};

const journeys = Object.entries(JOURNEY_VERBS).map(
  ([name, verbs]): Form => ({
    name,
    verbs: list(verbs),
    fixed: `${name} <hex> [via <via>] [<careful>] [<stance>]`,
    slots: {
      hex: hexOrCapital,
      via: { ...hex, labels: list("via|through|by way of"), many: true },
      careful: { what: "care", words: { carefully: list("careful|slowly") } },
      stance,
      // Whoever is in the hex is fought, but people say whom they expect.
      ...(name === "attack" && { house }),
      thing: { what: "thing", words: { there: list("system|belt|wormhole|clutchworld|supplies") } },
    },
    example: `Red: ${name} A14-2.3`,
    ...(name === "move" && { motion: "goes" }),
  }),
);

const stances = STANCES.map(
  (name): Form => ({
    name,
    verbs: [name, ...STANCE_WORDS[name]],
    fixed: name,
    slots: {},
    example: `Red: ${name}`,
    matter: "stance",
  }),
);

const TRADES = { buy: list("buy|buys|purchase|hire|recruit"), sell: list("sell|refund|unbuy") };
const skill = (name: string): Slot => ({ what: name, takes: ["number"], labels: [name] });

/** Each has a form that names no ships, and one for each ware that does, so that one squadron can buy several. */
const trades = Object.entries(TRADES).flatMap(([verb, verbs]): Form[] => {
  const form = (name: string, wares: Record<string, Slot>, example: string, more: Partial<Form>): Form => ({
    name,
    verbs,
    fixed: `${verb} [<count>] ${"class" in wares ? "<class>" : "<ware>"}${"gunnery" in wares ? " piloting <piloting> gunnery <gunnery>" : ""} [at <hex>]`,
    slots: { count, ...wares, hex: hexOrCapital },
    example,
    matterPer: ["class", "piloting", "gunnery", "hex"],
    ...more,
  });
  const ware = (...kinds: (keyof typeof WARE_WORDS)[]): Slot => ({
    what: "ware: rp, ammo, missiles, satellite, outpost, whisper, mines, crew, or a class of your sheet",
    words: Object.fromEntries(kinds.map((kind) => [kind, WARE_WORDS[kind]])),
  });
  const ship = { class: { what: "class", takes: ["class"] } } as const;
  const crew = {
    ware: { what: "crew", words: { crew: list("crews|pilot|pilots") } },
    piloting: skill("piloting"),
    gunnery: skill("gunnery"),
  };
  // Ammunition is counted in dollars.
  const ammo = { count: { ...count, takes: ["number", "money"] }, ware: ware("ammo") } as const;
  const supplies = `${verb} 20 rp for First`;
  return [
    form(`${verb} supplies`, { ware: ware(...SUPPLIES.filter((kind) => kind !== "ammo")) }, supplies, {
      forHouse: true,
    }),
    form(`${verb} ammo`, ammo, supplies, { forHouse: true }),
    form(`${verb} ships`, ship, `${verb} 2 Dart`, { forHouse: true }),
    form(`${verb} crews`, crew, `${verb} 2 crews piloting 5 gunnery 5`, { forHouse: true }),
    ...SUPPLIES.map((kind) =>
      form(`${verb} ${kind} for`, kind === "ammo" ? ammo : { ware: ware(kind) }, supplies, {
        matter: `${verb} ${kind}`,
      }),
    ),
    form(`${verb} crews for`, crew, `First: ${verb} 2 crews piloting 5 gunnery 5`, { matter: `${verb} crews` }),
    form(`${verb} luck for`, { ware: ware("luck") }, `Dart 1: ${verb} 2 luck`, { matter: "luck" }),
    form(`${verb} ships for`, ship, `First: ${verb} 2 Dart`, { matter: `${verb} ships` }),
  ];
});

const STYLE_EXAMPLES = {
  title: "name Iron Wolves",
  faction: "faction Espan",
  motto: "motto First in",
  colour: "colour teal",
};

const styles = [...TRAITS, "color" as const].map((word): Form => {
  const verb = word === "title" ? "name" : word;
  const example = STYLE_EXAMPLES[word === "color" ? "colour" : word];
  return { name: word, verbs: [verb], fixed: `${verb} <text>`, slots: { text: prose(verb) }, example, forHouse: true };
});

const crewing = ["with", "from"].map(
  (word): Form => ({
    name: `crew ${word}`,
    verbs: ["crew"],
    fixed: `crew <ship> ${word} <from>`,
    slots: { ship: { what: "ship", takes: ["ship"] }, from: prose("spare crew, or ship to take one from") },
    example: "crew Dart 3 with Spare 1",
    forHouse: true,
  }),
);

const FORMS = [
  ...journeys,
  {
    name: "hold",
    verbs: list("hold|holds|holding|hold position|stay|stays|stay put|stays put|wait|waits|remain|stand by|do nothing"),
    fixed: "hold [<stance>]",
    slots: { stance },
    example: "Red: hold",
    suggests: "all",
    motion: "stays",
  },
  {
    name: "repair",
    verbs: list("repair|repairs|repairing|fix|mend|refit"),
    fixed: "repair [<stance>]",
    slots: { stance, carrier },
    example: "Red: repair",
  },
  {
    name: "rejoin",
    verbs: list("rejoin|rejoins|return|returns|dock|docks|land|lands|come back"),
    fixed: "rejoin [<stance>]",
    slots: { stance, carrier },
    example: "Red: rejoin",
  },
  {
    name: "deploy",
    verbs: list("deploy|deploys|drop|drops|lay|lays|launch|build|builds"),
    fixed: "deploy <what> [at <hex>] [<stance>]",
    slots: {
      what: { what: "satellite, outpost, whisper or mines", words: INSTALLATION_WORDS },
      hex: hexOrCapital,
      stance,
    },
    example: "Red: deploy satellite",
  },
  ...stances,
  ...trades,
  {
    name: "capital",
    verbs: list("capital|set capital|start at"),
    fixed: "capital <hex>",
    slots: { hex },
    example: "capital A14-2.3",
    forHouse: true,
  },
  {
    name: "form",
    verbs: list("form|forms|become|becomes"),
    fixed: "form <element>",
    slots: { element: { what: "name for the element", takes: ["text"] } },
    example: "Dart 1, Dart 2: form Gold",
    matter: "group",
    regroups: "element",
  },
  {
    name: "join",
    verbs: list("join|joins|transfer"),
    fixed: "join <unit>",
    slots: { unit: { what: "element or squadron to join", takes: ["unit"] } },
    example: "Dart 1: join Blue",
    matter: "group",
  },
  ...crewing,
  {
    name: "peace",
    verbs: list("peace|declare peace|offer peace|make peace|truce"),
    fixed: "peace [with] <house>",
    slots: { house },
    example: "peace with Colos",
    forHouse: true,
  },
  {
    name: "war",
    verbs: list("war|declare war"),
    fixed: "war [on] <house>",
    slots: { house },
    example: "war on Colos",
    forHouse: true,
  },
  {
    name: "share",
    verbs: list("share|shares|pass on|forward"),
    fixed: "share <hex> with <house> [as <claim>]",
    slots: { hex, house, claim: prose("sighting") },
    example: "share A14-2.3 with Colos",
    forHouse: true,
  },
  {
    name: "waive",
    verbs: list("waive|waive salvage"),
    fixed: "waive [salvage] [battle <battle>]",
    slots: { battle: { ...count, labels: ["battle"] } },
    example: "waive salvage",
    forHouse: true,
  },
  ...styles,
] as const satisfies readonly Form[];

type Named<F> = F extends { name: infer Name } ? (string extends Name ? never : Name) : never;
/** The other orders have a family of forms each, made above. */
type Typed = Exclude<
  Order["kind"] | Mission["kind"],
  JourneyKind | "assign" | "buy" | "outfit" | "style" | "crew" | "declare"
>;
export type FormName = Covering<Named<(typeof FORMS)[number]>, Typed>;

export const WING_GRAMMAR: Grammar = {
  forms: FORMS as readonly Form[],
  // A zone alone counts too, so that it is told what a hex looks like.
  places: { pattern: /[a-z][ -]?\d{1,3} ?[-/ ] ?\d{1,2}[.,-]\d{1,2}|[a-z]\d{1,3}(?:-\d{1,2})?/, parse: parseHex },
};
