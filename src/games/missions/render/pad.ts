import { groupBy } from "../../../engine/lists.ts";
import type { Key, Pad } from "../../../render/live/live.ts";
import { bold, count, listOf, plain } from "../../../render/text.ts";
import { type Box, beside, DEEP_SPACE, type Direction, distance, PLANET } from "../rules/map.ts";
import { ALL, awaiting, forcesTagged, type Press, pressKey, tagOf } from "../rules/pad.ts";
import { markerName } from "../rules/ships.ts";
import type { Board, ForceView, MissionsView } from "../rules/types.ts";
import { guardsOnlyThePlanet } from "../rules/view.ts";
import { crew, PLANET_RISK } from "./words.ts";

const ROWS = [
  [
    ["nw", "↖"],
    ["n", "↑"],
    ["ne", "↗"],
  ],
  [["w", "←"], null, ["e", "→"]],
  [
    ["sw", "↙"],
    ["s", "↓"],
    ["se", "↘"],
  ],
] as const satisfies readonly (readonly (readonly [Direction, string] | null)[])[];

/** The grey boxes as they lie on the map. */
const GREY: readonly Box[][] = [
  ["3-3", "2-3", "1-3"],
  ["3-2", "2-2", "1-2"],
  ["3-1", "2-1", "1-1"],
];

type KeyOf = (press: Press) => string;

function directionKeys({ markers, station }: Board, from: Box, keyOf: KeyOf): Key[][] {
  const isHostile = (box: Box): boolean =>
    markers.some((m) => m.box === box) || (station === "enemy" && box === PLANET);
  return ROWS.map((row) =>
    row.map((cell): Key => {
      if (!cell) return { label: isHostile(from) ? "Fight" : "Hold", key: keyOf({ kind: "hold" }) };
      const box = beside(from, cell[0]);
      if (!box) return { label: `${cell[1]} edge`, key: null };
      return {
        label: `${cell[1]} ${box}`,
        key: keyOf({ kind: "move", box }),
        style: isHostile(box) ? "danger" : "primary",
      };
    }),
  );
}

function standingOrders({ markers, convoy, kind }: Board, from: Box, keyOf: KeyOf): Pad["more"] {
  const away = (box: Box): string => `${count(distance(from, box), "box", "boxes")} away`;
  const places = new Map<Box, string>([
    [PLANET, kind === "attack" ? "the station" : "the planet"],
    [DEEP_SPACE, "deep space"],
  ]);
  if (convoy) places.set(convoy.box, "the convoy");
  return [
    ...[...places]
      .filter(([box]) => box !== from)
      .map(([box, name]) => ({
        label: `Head for ${box}`,
        description: `To ${name}, ${away(box)}`,
        key: keyOf({ kind: "head-for", box }),
      })),
    { label: "Wait for a contact", description: `Stay in ${from} while the enemy moves`, key: keyOf({ kind: "wait" }) },
    ...markers
      .toSorted((a, b) => distance(from, a.box) - distance(from, b.box))
      .map((marker) => ({
        label: `Pursue ${markerName(marker)}`,
        description: `${marker.resolved ? `${count(marker.ships.length, "ship")} in` : "In"} ${marker.box}, ${away(marker.box)}`,
        key: keyOf({ kind: "pursue", number: marker.number }),
      })),
  ];
}

function deployment(
  { kind }: Board,
  steered: readonly ForceView[],
  keyOf: KeyOf,
  mayStay: boolean,
): Pick<Pad, "keys" | "more"> {
  const isPicked = (box: Box): boolean => steered.every((force) => force.box === box && !force.reserve);
  const keys = (kind === "attack" ? [[DEEP_SPACE]] : GREY).map((row) =>
    row.map(
      (box): Key => ({ label: box, key: keyOf({ kind: "deploy", box }), ...(isPicked(box) && { style: "primary" }) }),
    ),
  );
  if (mayStay) keys[0]?.push({ label: "Reserve", key: keyOf({ kind: "reserve" }) });
  return { keys, more: [] };
}

/** Without this, one press of "Head for 6-6" sails off and leaves the merchants behind. */
function convoyNote({ convoy, forces, mission }: Board): string {
  if (!convoy) return "";
  if (!mission) return ` The convoy starts in ${convoy.box}, and moves only with a force that is there.`;
  const isEscorted = forces.some((force) => force.escorts && force.box === convoy.box);
  return isEscorted ? "" : ` The convoy waits in ${convoy.box} for an escort.`;
}

/** Whom the pad can steer, in the order that its switch goes through: those in one box together, then each alone. */
function choicesOf(board: Board, forces: readonly ForceView[]): string[] {
  const waiting = awaiting(board, forces);
  const others = forces.filter((force) => !waiting.includes(force) && (force.active || !board.mission));
  const groups = groupBy(waiting, ({ box }) => (board.mission ? box : ""));
  const together = groups.filter(({ length }) => length > 1).map(([{ box }]) => (groups.length > 1 ? box : ALL));
  return [...together, ...[...waiting, ...others].map((force) => tagOf(board, force))];
}

function choiceName(board: Board, forces: readonly ForceView[], who: string): string {
  if (who === ALL) return "All forces";
  const [first, ...rest] = forcesTagged(board, forces, who);
  return rest.length > 0 ? `Forces in ${who}` : `${first?.name} only`;
}

/** A house's pad. From the public view it is drawn as if the house had given no order yet. */
export function padOf(view: MissionsView, house: string, asked?: string): Pad | null {
  const { game } = view;
  const forces =
    game.plans.find((plan) => plan.house === house)?.forces ?? game.forces.filter((each) => each.house === house);
  const choices = choicesOf(game, forces);
  const who = choices.find((choice) => choice === asked) ?? choices[0];
  const steered = who === undefined ? [] : forcesTagged(game, forces, who);
  const [first] = steered;
  if (who === undefined || !first) return null;

  const keyOf: KeyOf = (press) => pressKey(who, press);
  const named = steered.length > 4 ? `${steered.length} forces` : listOf(steered.map(({ name }) => bold(name)));
  const next = choices.length > 1 ? choices[(choices.indexOf(who) + 1) % choices.length] : undefined;
  const shared = { other: next === undefined ? null : { label: choiceName(game, forces, next), who: next } };
  if (!game.mission) {
    const mayStay = who !== ALL && game.forces.some((force) => !force.reserve && tagOf(game, force) !== who);
    const prompt = game.kind === "attack" ? `${named} will start in 6-6.` : `Pick where to deploy ${named}.`;
    return {
      ...shared,
      ...deployment(game, steered, keyOf, mayStay),
      // A house's own pad has this among its warnings.
      prompt:
        prompt + convoyNote(game) + (game.plans.length === 0 && guardsOnlyThePlanet(game) ? ` ${PLANET_RISK}` : ""),
      isWhole: who === ALL || forces.length === 1,
    };
  }
  const about = steered.length === 1 ? `, ${plain(crew(first.quality))}` : "";
  return {
    ...shared,
    prompt: `Move ${named}${about}, from ${first.box}.${convoyNote(game)}`,
    keys: directionKeys(game, first.box, keyOf),
    more: standingOrders(game, first.box, keyOf),
    isWhole: awaiting(game, forces).every((force) => steered.includes(force)),
  };
}
