import { type Refuse, refuser } from "../engine/refusal.ts";
import type { Stamp } from "../render/post.ts";

export const refuse: Refuse<ServiceRefusal> = refuser("service");

export interface CampaignChoice {
  name: string;
  house: string | null;
  channelId: string;
  stamp: Stamp;
}

/** A figure that a report would leave better than it was before the battle. */
export interface Repair {
  ship: string;
  what: "damage" | "drive";
  from: number;
  to: number;
}

export type ServiceRefusal =
  | { kind: "no-such-game"; rules: string; games: string[] }
  | { kind: "needs-channel" }
  | { kind: "channel-taken"; campaign: string }
  | { kind: "missing-permissions"; permissions: string[] }
  | { kind: "no-access" }
  | { kind: "no-campaign-here" }
  | { kind: "no-campaign-of-yours" }
  | { kind: "no-such-campaign"; name: string; names: string[] }
  | { kind: "which-campaign"; campaigns: CampaignChoice[] }
  | { kind: "campaign-gone" }
  | { kind: "set-aside"; id: number; name: string }
  | { kind: "act-in-channel" }
  | { kind: "before-rewind" }
  | { kind: "earlier-turn"; was: number; turn: number }
  | { kind: "written-too-early"; turn: number }
  | { kind: "spent-button" }
  | { kind: "not-seated"; campaign: string; started: boolean }
  | { kind: "already-seated"; house: string }
  | { kind: "already-started" }
  | { kind: "not-referee"; referees: string[] }
  | { kind: "must-peek" }
  | { kind: "not-orders" }
  | { kind: "chat"; nextStep: string }
  | { kind: "not-a-report"; battles: number[] }
  | { kind: "report-repairs"; battle: number; repairs: Repair[] }
  | { kind: "pressed-already" }
  | { kind: "edited" }
  | { kind: "no-such-turn"; turn: number; latest: number }
  | { kind: "no-such-roll"; name: string; examples: string[] }
  | { kind: "quick-roll" }
  | { kind: "too-many-faces"; most: number }
  | { kind: "no-such-topic"; name: string; topics: string[] }
  | { kind: "no-such-sample"; name: string; samples: string[] }
  | { kind: "not-on-sheet"; name: string }
  | { kind: "too-many-ships"; most: number }
  | { kind: "no-sheet" }
  | { kind: "one-file" }
  | { kind: "file-too-large"; megabytes: number }
  | { kind: "download-failed" }
  | { kind: "missing-option"; name: string }
  | { kind: "too-fast"; most: number; seconds: number }
  | { kind: "not-saved" }
  | { kind: "broken" };

export type MoveRefusal =
  | { kind: "none-to-move" }
  | { kind: "which-to-move"; names: string[] }
  | { kind: "already-here"; campaign: string }
  | { kind: "newer-here" };

export type StandingsRefusal = { kind: "never-started"; ended: boolean } | { kind: "not-over" };
