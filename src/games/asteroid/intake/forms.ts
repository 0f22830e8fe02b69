import type { Covering, Spaced } from "../../../engine/kinds.ts";
import type { Form, Grammar, Slot } from "../../../intake/orders/vocabulary.ts";
import { parseArea, RINGS, type Ring } from "../rules/map.ts";
import type { Immediate, OrderKind } from "../rules/order.ts";

const list = (phrases: string): string[] => phrases.split("|");

const area: Slot = { what: "area", takes: ["place"] };
const house: Slot = { what: "house", takes: ["house"] };
const BASE = { base: ["hq"] };
const areaOrBase: Slot = { ...area, words: BASE };
const figure = (what: string, labels: string): Slot => ({ what, takes: ["number"], labels: list(labels) });
const lostShip: Slot = { what: "ship", takes: ["ship"] };
/** "Their" is understood only where it cannot be taken for the author's own. */
const enemy: Slot = { what: "enemy", words: { enemy: list("their|fleet|forces|enemies|anyone|anything|them") } };

const PROTECT = list(
  "protect|protects|protecting|escort|escorts|escorting|guard|guards|guarding|cover|covers|covering|defend|defends|defending|screen|screens|screening|shield|shields",
);
const REPAIR = list("repair|repairs|repairing|fix|fixes|mend|patch up|get repaired|get fixed|refit");
const REPLACE = list("replace|replaces|replacement|rebuild");

const FORMS = [
  {
    name: "mine",
    verbs: list("mine|mines|mining|dig|digs|digging|harvest|harvests|drill|drills"),
    fixed: "mine <area>",
    slots: { area, ore: { what: "ore", words: { ore: list("asteroid|asteroids|field|belt") } } },
    example: "Miners: mine A5",
    suggests: "Miners",
  },
  {
    name: "protect",
    verbs: PROTECT,
    fixed: "protect <charge> [<intercept>]",
    slots: {
      charge: { what: "squadron, ship or base to protect", takes: ["unit"], words: BASE },
      intercept: { what: "stance", words: { intercept: list("intercepts|intercepting|intercept patrols") } },
    },
    example: "Alpha: protect Miners",
  },
  {
    name: "protect ally",
    verbs: PROTECT,
    fixed: "protect <house> <allyCharge>",
    slots: {
      house,
      allyCharge: {
        what: "charge (miners, transport or base)",
        words: { ...BASE, miners: list("miner|mining ships"), transport: [] },
      },
    },
    example: "Alpha: protect Sigurd miners",
  },
  {
    name: "patrol",
    verbs: list(
      "patrol|patrols|patrolling|patroling|scout|scouts|scouting|scout out|recon|recons|recce|reconnoitre|reconnoiter|search|searches|searching|sweep|sweeps|scan|scans|explore|explores",
    ),
    fixed: "patrol <area> [<engage>] [<quarry>]",
    slots: {
      area,
      engage: { what: "stance, engage, to go with that house", words: { engage: list("engages|engaging") } },
      quarry: { ...house, needs: "engage" },
      enemy: { ...enemy, needs: "engage" },
    },
    example: "Alpha: patrol E9 engage",
  },
  {
    name: "attack",
    verbs: list(
      "attack|attacks|attacking|hit|hits|hitting|strike|strikes|striking|raid|raids|raiding|assault|assaults|ambush|ambushes|destroy|kill",
    ),
    fixed: "attack <house> [<target>] at <area>",
    slots: {
      house,
      target: {
        what: "target",
        words: {
          ...BASE,
          miners: list("miner|mining|mining ships|mining ship"),
          transport: ["transports"],
          repair: list("repairs|repairing|repairing ships"),
        },
      },
      area,
      enemy,
    },
    example: "Heavy: attack Colos base at E17",
  },
  {
    name: "repair",
    verbs: REPAIR,
    fixed: "repair [at] [<area>]",
    slots: { area: areaOrBase },
    example: "Lance 1: repair at base",
  },
  {
    name: "repair at",
    verbs: [...REPAIR, "buy repairs", "buy repair"],
    fixed: "repair at <house>",
    slots: { house, base: { what: "base", words: BASE } },
    example: "Lance 1: repair at Colos",
  },
  {
    name: "change base",
    verbs: list("change|changes|move|moves|relocate|relocates|shift").flatMap((verb) =>
      list("base|the base|my base|our base").map((base) => `${verb} ${base}`),
    ),
    fixed: "change base <area>",
    slots: { area },
    example: "Transport: change base E9",
    doneBy: "Transport",
  },
  {
    name: "move",
    verbs: list("move|moves|moving|go|goes|going|fly|flies|head|heads|travel|travels|jump|jumps|proceed|send"),
    fixed: "move <area>",
    slots: { area: areaOrBase },
    example: "Alpha: move A2",
    motion: "goes",
  },
  {
    name: "move out",
    verbs: list(
      "move out|out|out of the system|out of system|home|back home|return home|returns home|leave the system|leave system|leaves the system",
    ),
    fixed: "move out",
    slots: {},
    example: "Heavy: move out",
  },
  {
    name: "move in",
    verbs: list("move in|moves in|moving in|come in|comes in|jump in|back in|come back in"),
    fixed: "move in [<area>]",
    slots: { area: areaOrBase },
    example: "Heavy: move in A5",
  },
  {
    name: "return",
    verbs: list("return|returns|returning|back|go back|goes back|head back|move back|fall back|come back|comes back"),
    fixed: "return [<area>]",
    slots: { area: areaOrBase },
    example: "Alpha: return to base",
    motion: "goes",
  },
  {
    name: "hold",
    verbs: list(
      "hold|holds|holding|hold position|holds position|hold positions|stay|stays|staying|stay put|stays put|stay here|stay where you are|wait|waits|remain|remains|stand by|stands by|standby|sit tight|sits tight|idle|do nothing|does nothing",
    ),
    fixed: "hold",
    slots: { area: areaOrBase },
    example: "Alpha: hold",
    suggests: "all",
    motion: "stays",
  },
  {
    name: "base",
    verbs: list("base|hq|new base|set base|place base|put base|put my base|put the base|build base|set up base"),
    fixed: "base <area>",
    slots: { area },
    example: "base E3",
    forHouse: true,
  },
  {
    name: "replace",
    verbs: REPLACE,
    fixed: "replace <ship> with <class>",
    slots: { ship: lostShip, class: { what: "class", takes: ["class"] } },
    example: "replace Dart 1 with Lance",
    forHouse: true,
  },
  {
    name: "replace with new",
    verbs: REPLACE,
    fixed: "replace <ship> with <class> points <points> drive <drive> hull <hull> [<ftl>]",
    slots: {
      ship: lostShip,
      class: { what: "class", takes: ["text"] },
      points: figure("points, as that class is not on your sheet", "points|pts|cost"),
      drive: figure("drive", "drive|speed"),
      hull: figure("hull", "hull"),
      ftl: { what: "FTL", words: { ftl: [] } },
    },
    example: "replace Dart 1 with Hawk points 55 drive 14 hull 22",
    forHouse: true,
  },
  {
    name: "share",
    verbs: list("share|shares|pass on|forward"),
    fixed: "share <area> with <house>",
    slots: {
      area,
      house,
      report: { what: "report", words: { report: list("report of|patrol report|patrol report of|sighting") } },
    },
    example: "share E9 with Colos",
    forHouse: true,
  },
] as const satisfies readonly Form[];

type Typed = Spaced<Exclude<OrderKind | Immediate["kind"], "buy-repair">> | "repair at";
export type FormName = Covering<(typeof FORMS)[number]["name"], Typed>;

function ringsFor(form: string): Ring[] {
  if (form === "mine") return ["A"];
  return form === "base" || form === "change base" ? ["E"] : ["I", "A", "E"];
}

export const ASTEROID_GRAMMAR: Grammar = {
  forms: FORMS,
  places: {
    // Any letter counts when it touches its number, so that `B5` is told what the areas are.
    pattern: /[iae] {0,3}-? {0,3}\d+|[a-z]-?\d+/,
    parse: (text) => parseArea(text.replace(/[ -]/g, "").toUpperCase()),
    guess: (number, form) =>
      ringsFor(form)
        .filter((ring) => number >= 1 && number <= RINGS[ring])
        .map((ring) => `${ring}${number}`),
  },
};
