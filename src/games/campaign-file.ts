import type { GameTypes } from "../engine/ruleset.ts";
import type { View } from "../engine/view.ts";

export interface ReadyMade {
  id: string;
  title: string;
  /** A sentence on how it plays. */
  about: string;
  bytes(): Buffer;
}

/** For a game whose tables are the whole campaign, which a referee writes as a file. Its text is not yet escaped. */
export interface CampaignFile<T extends GameTypes = GameTypes, Tables extends object = object> {
  readyMade: readonly ReadyMade[];
  /** Off the main thread. Refuses with every mistake. `current` are the tables that these are to replace. */
  read(bytes: Buffer, current: Tables | null): Promise<Tables>;
  /** Off the main thread, in each form that `read` takes. */
  write(tables: Tables): Promise<{ extension: string; content: Buffer }[]>;
  /** Whether the new tables drop something that a house may be using in secret, so that a refusal would tell. */
  mayDropSecret(current: Tables, tables: Tables): boolean;
  summary(tables: Tables): string;
  /** What is allowed, and probably not meant. */
  warnings(tables: Tables): string[];
  /** For `check`: how many houses it is made for. */
  houses(tables: Tables): number;
  /** For `check`: where each house started, and how it stands. */
  scores(view: View<T>): { house: string; home: string; score: number }[];
}
