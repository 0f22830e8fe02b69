import { type APIApplication, ApplicationIntegrationType } from "discord.js";
import { PERMISSIONS } from "./request.ts";

export const PORTAL_URL = "https://discord.com/developers/applications";

export function inviteUrlOf(applicationId: string): string {
  const permissions = Object.values(PERMISSIONS).reduce((all, bit) => all | bit);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** The settings in the Developer Portal that keep the bot from working, each with its fix. */
export function portalFaults(application: APIApplication): string[] {
  const { id, interactions_endpoint_url, bot_require_code_grant, integration_types_config: installs } = application;
  const page = (name: string): string => `${PORTAL_URL}/${id}/${name}`;
  return [
    interactions_endpoint_url &&
      `Discord sends every command and button to another address: empty Interactions Endpoint URL at ${page("information")}`,
    bot_require_code_grant &&
      `The invite link cannot add the bot: turn off Requires OAuth2 Code Grant at ${page("bot")}`,
    installs &&
      !(ApplicationIntegrationType.GuildInstall in installs) &&
      `The bot cannot be added to a server: tick Guild Install at ${page("installation")}`,
  ].flatMap((fault) => fault || []);
}
