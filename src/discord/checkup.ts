import { type APIApplication, Client, RESTEvents, RESTJSONErrorCodes, Routes } from "discord.js";
import { listOf } from "../render/text.ts";
import { restOptions } from "./client.ts";
import { loginError } from "./gateway.ts";
import { isForGood } from "./history.ts";
import { inviteUrlOf, portalFaults } from "./portal.ts";
import { permissionsLacking } from "./request.ts";

const MOVE = "a referee can use /campaign move in another channel";

/** Asks Discord about the bot. It only reads, and uses up none of the day's logins. */
export class Checkup {
  private constructor(
    private readonly client: Client,
    private readonly application: APIApplication,
    /** How far this machine's clock is ahead of Discord's. */
    readonly clockAheadMs: number | undefined,
  ) {}

  /** Throws a `StartupError` if Discord cannot be reached, or refuses the token. */
  static async open(token: string, apiUrl: string): Promise<Checkup> {
    const client = new Client({ intents: [], rest: restOptions(apiUrl) });
    let clockAheadMs: number | undefined;
    client.rest.on(RESTEvents.Response, (_, { headers }) => {
      const date = headers.get("date");
      clockAheadMs = date ? Date.now() - Date.parse(date) : undefined;
    });
    try {
      const application = await client.rest.setToken(token.replace(/^Bot\s+/i, "")).get(Routes.currentApplication());
      return new Checkup(client, application as APIApplication, clockAheadMs);
    } catch (error) {
      throw loginError(error, apiUrl);
    }
  }

  get name(): string {
    return this.application.name;
  }

  get inviteUrl(): string {
    return inviteUrlOf(this.application.id);
  }

  get portalFaults(): string[] {
    return portalFaults(this.application);
  }

  /** What keeps the bot from posting there, with the fix. */
  async channelFault(guildId: string, channelId: string): Promise<string | undefined> {
    try {
      const guild = await this.client.guilds.fetch(guildId);
      const me = await guild.members.fetch(this.application.bot?.id ?? this.application.id);
      const channel = await guild.channels.fetch(channelId);
      const isThread = channel?.isThread() === true;
      if (isThread && channel.locked) return `its thread is locked: unlock it, or ${MOVE}.`;
      const parent = isThread && channel.parentId ? await guild.channels.fetch(channel.parentId) : channel;
      const lacking = permissionsLacking(parent?.permissionsFor(me) ?? me.permissions, isThread);
      if (lacking.length === 0) return undefined;
      return `the bot lacks ${listOf(lacking)} in #${parent?.name}: allow that under Edit Channel, Permissions.`;
    } catch (error) {
      const { code, status } = error as { code?: unknown; status?: unknown };
      if (!isForGood(error)) return `Discord did not answer about its channel (${code || status}): try again.`;
      if (code === RESTJSONErrorCodes.UnknownGuild)
        return `the bot is not in its server: invite it with ${this.inviteUrl}`;
      if (code === RESTJSONErrorCodes.UnknownChannel) return `its channel has been deleted: ${MOVE}.`;
      return `the bot cannot see its channel: allow it View Channel there, or ${MOVE}.`;
    }
  }
}
