import type { Client, REST } from "discord.js";
import type { Service } from "../service/service.ts";
import type { CatchUp } from "./catch-up/catch-up.ts";
import type { UserNames } from "./user-names.ts";
import type { UserQueue } from "./user-queue.ts";

/** What the handlers of interactions and DMs share. */
export interface BotContext {
  client: Client;
  /** For answers to interactions, which Discord's 50 requests a second do not bind, though the client counts them. */
  answers: REST;
  service: Service;
  catchUp: CatchUp;
  userQueue: UserQueue;
  names: UserNames;
  /** Tries the DMs that Discord has refused that user. Gives its code if it refuses them still. */
  retryDms(userId: string): Promise<number | undefined>;
  apiUrl: string;
}
