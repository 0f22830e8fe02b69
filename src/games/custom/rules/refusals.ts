import { type Refuse, refuser } from "../../../engine/refusal.ts";
import type { Rules } from "./edition.ts";
import type { Words } from "./types.ts";

export type Obstacle =
  | { kind: "no-such-place"; text: string; near: string[] }
  | { kind: "no-such-force"; name: string; forces: string[] }
  | { kind: "no-such-unit"; name: string }
  | { kind: "no-such-feature"; name: string; features: string[] }
  | { kind: "not-for-sale"; name: string; wares: string[] }
  | { kind: "not-under-forces"; what: "sheet" | "form" | "attack" | "repair"; forces: Rules["forces"] }
  | { kind: "not-a-home"; place: string; free: string[] }
  | { kind: "home-taken"; place: string; free: string[] }
  | { kind: "home-is-set" }
  | { kind: "map-full"; most: number }
  | { kind: "no-price"; unit: string; class: string; classes: string[] }
  | { kind: "over-budget"; points: number; most: number }
  | { kind: "name-taken"; name: string }
  | { kind: "too-many-units"; most: number }
  | { kind: "held"; force: string; battle: number }
  | { kind: "part-of-force"; units: string[]; force: string }
  | { kind: "apart"; force: string; places: string[] }
  | { kind: "stacked"; place: string; most: number }
  | { kind: "blocked"; place: string }
  | { kind: "no-route"; from: string; to: string }
  | { kind: "not-yours"; place: string }
  | { kind: "lacks-feature"; to: "build" | "repair"; place: string; feature: string; places: string[] }
  | { kind: "already-built"; place: string; feature: string }
  | { kind: "feature-is-single"; feature: string }
  | { kind: "cannot-afford"; cost: number; money: number }
  | { kind: "cannot-claim"; force: string }
  | { kind: "allys-place"; place: string; ally: string }
  | { kind: "razing-is-permanent" }
  | { kind: "not-razed"; place: string }
  | { kind: "own-place"; place: string }
  | { kind: "not-linked"; place: string }
  | { kind: "too-many-attacks"; most: number; places: string[] }
  | { kind: "nothing-to-take-back"; what: string }
  | { kind: "note-too-long"; most: number }
  | { kind: "too-many-notes"; most: number }
  | { kind: "forces-are-set" }
  | { kind: "in-use"; places: string[]; classes: string[]; features: string[]; finds: string[]; grades: string[] }
  | { kind: "no-hull"; unit: string }
  | { kind: "no-place-yet" };

/** Each carries the club's words, as it is worded far from the campaign. */
export type CustomRefusal = Obstacle & { words: Words };

const refuseWorded: Refuse<CustomRefusal> = refuser("custom");

export function refuse({ edition }: { edition: { words: Words } }, obstacle: Obstacle): never {
  return refuseWorded({ ...obstacle, words: edition.words });
}
