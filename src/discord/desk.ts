import type { Client } from "discord.js";
import type { Service } from "../service/service.ts";
import type { CatchUp } from "./catch-up.ts";
import type { Turnstile } from "./turnstile.ts";

/** What the handlers of interactions and DMs share. */
export interface Desk {
  client: Client;
  service: Service;
  catchUp: CatchUp;
  turnstile: Turnstile;
  apiUrl: string;
}
