import { type Refuse, refuser } from "../../../engine/refusal.ts";
import type { Box } from "./map.ts";

export type MissionsRefusal =
  | { kind: "no-such-box"; text: string }
  | { kind: "no-such-force"; force: string; forces: string[] }
  | { kind: "no-such-ship"; ship: string }
  | { kind: "no-such-enemy"; number: number }
  | { kind: "no-enemy" }
  | { kind: "name-in-use"; name: string }
  | { kind: "not-a-neighbour"; force: string; from: Box; to: Box }
  | { kind: "already-there"; force: string; box: Box }
  | { kind: "not-activated"; force: string; quality: number; die: number }
  | { kind: "in-reserve"; force: string }
  | { kind: "off-the-map"; force: string; box: Box }
  | { kind: "part-of-a-force"; ships: string[]; force: string }
  | { kind: "not-your-pad" }
  | { kind: "no-mission" }
  | { kind: "mission-under-way" }
  | { kind: "battle-first" }
  | { kind: "deploy-in-grey"; box: Box }
  | { kind: "deploy-in-deep-space" }
  | { kind: "nobody-sails" }
  | { kind: "force-too-small"; force: string; ships: number }
  | { kind: "leaves-too-few"; force: string; ships: number }
  | { kind: "not-together"; forces: [string, string]; boxes: [Box, Box] }
  | { kind: "joins-itself"; force: string }
  | { kind: "no-convoy" }
  | { kind: "not-the-escort"; force: string }
  | { kind: "nothing-at-stake"; what: string }
  | { kind: "not-on-the-map"; name: string }
  | { kind: "too-many-ships"; most: number };

export const refuse: Refuse<MissionsRefusal> = refuser("missions");
