import type { Phase } from "./campaign.ts";
import type { NameFault } from "./names.ts";
import type { PostponeObstacle } from "./postpone.ts";
import { type Refuse, refuser } from "./refusal.ts";
import type { Missing } from "./ruleset.ts";

export type EngineRefusal =
  | { kind: "bad-name"; name: string; fault: NameFault }
  | { kind: "house-taken"; house: string }
  | { kind: "campaign-full"; most: number }
  | { kind: "no-such-house"; name: string; houses: string[] }
  | { kind: "wrong-phase"; phase: Phase }
  | { kind: "already-started" }
  | { kind: "not-in-play" }
  | { kind: "no-fleets" }
  | { kind: "too-few-houses"; fewest: number; joined: number }
  | { kind: "not-ready"; houses: { house: string; lacks: Missing[] }[] }
  | { kind: "not-submitted" }
  | { kind: "nothing-to-undo" }
  | { kind: "no-such-battle"; number: number }
  | { kind: "no-battle" }
  | { kind: "which-battle"; numbers: number[] }
  | { kind: "battle-over"; number: number }
  | { kind: "not-in-battle"; number: number }
  | { kind: "winner-not-in-battle"; name: string; houses: string[] }
  | { kind: "no-such-grade"; name: string; grades: string[] }
  | { kind: "grade-without-winner"; grade: string }
  | { kind: "ship-not-in-battle"; ship: string; number: number }
  | { kind: "ship-reported-twice"; ship: string }
  | { kind: "impossible-loss"; ship: string; what: "damage" | "drive"; most: number }
  | { kind: "pilot-without-ship"; ship: string }
  | { kind: "kill-without-wreck"; ship: string }
  | { kind: "killer-not-enemy"; ship: string; killer: string }
  | { kind: "nothing-to-confirm"; number: number }
  | { kind: "already-agreed"; number: number; waitingFor: string[] }
  | { kind: "report-replaced"; number: number }
  | { kind: "report-pending"; number: number }
  | { kind: "no-question" }
  | { kind: "no-such-option"; option: string; options: string[] }
  | { kind: "date-replaced"; number: number }
  | { kind: "date-named"; number: number }
  | { kind: "cannot-postpone"; number?: number; why: PostponeObstacle }
  | { kind: "turn-is-past"; last: number; turn: number }
  | { kind: "no-such-rule"; name: string; rules: string[] }
  | { kind: "no-such-fact"; key: string; near: string[] }
  | { kind: "not-a-number"; text: string; least: number; most: number }
  | { kind: "not-a-choice"; text: string; choices: string[] }
  | { kind: "follows-from"; key: string; source: string }
  | { kind: "use-command"; key: string; command: string };

export const refuse: Refuse<EngineRefusal> = refuser("engine");
