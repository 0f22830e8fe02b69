import type { Client, REST } from "discord.js";
import type { Service } from "../service/service.ts";
import type { CatchUp } from "./catch-up/catch-up.ts";
import type { UserQueue } from "./user-queue.ts";

/** What the handlers of interactions and DMs share. */
export interface BotContext {
  client: Client;
  /** For answers to interactions, which Discord's 50 requests a second do not bind, though the client counts them. */
  answers: REST;
  service: Service;
  catchUp: CatchUp;
  userQueue: UserQueue;
  apiUrl: string;
}
