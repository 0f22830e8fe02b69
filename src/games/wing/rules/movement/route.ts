import { UNSTABLE } from "../figures.ts";
import { distance, type Hex, stepToward } from "../hex.ts";
import { isJourney, type Mission } from "../order.ts";
import { siteIn } from "../sites.ts";
import type { Wing } from "../state.ts";

/** A hex to reach. With `jump`, the wormhole there is then entered, at that cost in LY/D. */
export interface Leg {
  hex: Hex;
  jump: number | null;
}

export function legsOf(wing: Wing, mission: Mission): Leg[] {
  if (mission.kind === "deploy") return mission.hex ? [{ hex: mission.hex, jump: null }] : [];
  if (!isJourney(mission)) return [];
  const through = (hex: Hex): Leg => {
    const type = siteIn(wing.chart, hex)?.wormhole;
    if (!type) return { hex, jump: null };
    return { hex, jump: type === "unstable" && mission.careful ? UNSTABLE.carefulCost : 1 };
  };
  return [
    ...mission.via.map(through),
    mission.kind === "jump" ? through(mission.hex) : { hex: mission.hex, jump: null },
  ];
}

/** Drops the legs that a force in this hex has finished. */
export function legsAhead(legs: readonly Leg[], at: Hex): Leg[] {
  const next = legs.findIndex((leg) => leg.hex !== at || leg.jump !== null);
  return next < 0 ? [] : legs.slice(next);
}

export const knownExit = (wing: Wing, hex: Hex): Hex | undefined => wing.explored.find((link) => link.from === hex)?.to;

/** As far as the wing can tell: the count ends at a wormhole that it has not explored. */
export function stepsLeft(wing: Wing, from: Hex, legs: readonly Leg[]): number {
  let [at, steps]: [Hex | undefined, number] = [from, 0];
  for (const { hex, jump } of legs) {
    if (!at) break;
    steps += distance(at, hex) + (jump ?? 0);
    at = jump === null ? hex : knownExit(wing, hex);
  }
  return steps;
}

export interface Course {
  trail: Hex[];
  blind: boolean;
  toGo: number;
}

/** Where one turn would take a force that meets nothing, by the wing's own chart. */
export function plot(wing: Wing, from: Hex, route: readonly Leg[], speed: number): Course {
  const trail = [from];
  let [at, legs, left] = [from, legsAhead(route, from), speed];
  for (let leg = legs[0]; leg && left > 0; leg = legs[0]) {
    if (leg.hex !== at) {
      at = stepToward(at, leg.hex);
      left -= 1;
    } else {
      if ((leg.jump ?? 0) > left) break;
      const exit = knownExit(wing, at);
      if (!exit) return { trail, blind: true, toGo: 0 };
      [at, legs, left] = [exit, legs.slice(1), left - (leg.jump ?? 0)];
    }
    trail.push(at);
    legs = legsAhead(legs, at);
  }
  return { trail, blind: false, toGo: stepsLeft(wing, at, legs) };
}
