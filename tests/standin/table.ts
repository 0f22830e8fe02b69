import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Partials } from "discord.js";
import { onTestFinished } from "vitest";
import { StandIn } from "../../src/practice/standin/standin.ts";

const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });

export const COMMANDS = [
  { name: "ping", description: "Answers" },
  { name: "here", description: "Only in a server", contexts: [0] },
  { name: "admin", description: "Needs Manage Server", default_member_permissions: "32" },
  {
    name: "battle",
    description: "Battles",
    options: [
      option(1, "report", {
        options: [
          option(3, "winner", { required: true, autocomplete: true }),
          option(4, "battle", { min_value: 1 }),
          option(5, "final"),
          option(6, "witness"),
          option(11, "photo"),
          option(3, "rules", { choices: [{ name: "Asteroid belt", value: "asteroid" }] }),
        ],
      }),
    ],
  },
];

export const row = (...components) => ({ type: 1, components });
export const button = (id, more = {}) => ({ type: 2, style: 1, custom_id: id, label: "Press", ...more });

/** An unmodified discord.js client, pointed at the stand-in and not yet logged in. */
export function clientOf(standIn, intents = [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages]) {
  const client = new Client({
    intents,
    partials: [Partials.Channel, Partials.Message],
    rest: { api: standIn.apiUrl, globalRequestsPerSecond: Number.POSITIVE_INFINITY, offset: 0 },
    ws: { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) },
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(standIn) {
  const client = clientOf(standIn);
  await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);
  return client;
}

/** A stand-in with two users, a channel and a bot that does nothing by itself. */
export async function setTable(saved = undefined) {
  const clock = { time: Date.UTC(2030, 0, 1) };
  const standIn = await StandIn.start({ now: () => clock.time, saved });
  onTestFinished(() => standIn.close());
  const [ana, bo, channel] = [standIn.user("ana"), standIn.user("bo"), standIn.channel("club", "belt")];
  const client = await logIn(standIn);
  await client.application.commands.set(COMMANDS);
  /** What the bot receives when a user acts. */
  const heard = async (act, event = Events.InteractionCreate) =>
    (await Promise.all([once(client, event), act()]))[0][0];
  return {
    standIn,
    clock,
    client,
    ana,
    bo,
    channel,
    heard,
    room: client.channels.cache.get(channel.id),
    ping: () => heard(() => standIn.command(ana, channel, "ping", {})),
    last: (user = ana) => standIn.messagesSeenBy(user).at(-1),
  };
}
