import type { View } from "../../engine/view.ts";
import type { NewsNotice } from "../../render/news.ts";
import type { Post } from "../../render/post.ts";
import type { ReceiptNotice } from "../../render/receipt.ts";
import type { Scene } from "../../render/scene.ts";
import type { Chronicle, StandingsNotice } from "../../render/standings.ts";
import type { StoryNotice } from "../../render/stories.ts";
import type { VisibleEvent } from "../../render/visible-event.ts";

export interface PostNotice {
  kind: "post";
  post: Post;
  /** Goes to the channel if this DM is refused. */
  otherwise?: Post;
}

export type GameNotice =
  | ReceiptNotice
  | StandingsNotice
  | NewsNotice
  | { kind: "report"; scene: Scene; heard: VisibleEvent[]; mapView: View; turn: number }
  | { kind: "pad"; scene: Scene; who?: string }
  | { kind: "fleet"; scene: Scene; account: string[] }
  | { kind: "map"; scene: Scene; at?: string }
  /**
   * Its turn in the outbox has it written, and a `StandingsNotice` is sent for it. The book's megabytes are never
   * stored. `words` is all the rest, by which the message is known again after a crash.
   */
  | { kind: "chronicle"; scene: Scene; words?: Pick<StandingsNotice, "chart"> & Pick<Chronicle, "digest"> }
  | { kind: "board" | "welcome"; scene: Scene };

/** What one reader is to be told, as plain JSON that can wait in the outbox. It is worded and drawn when sent. */
export type Notice = (GameNotice | PostNotice | StoryNotice) & {
  /** A line above its first post. */
  heading?: string;
};

/** Why Discord has not taken a message. */
export type Cause =
  "channel-gone" | "no-permission" | "server-error" | "dms-closed" | "dms-stopped" | "filtered" | "refused";

/** A message that waits. `house` is `null` for the channel. */
export interface Undelivered {
  house: string | null;
  cause: Cause;
}
