import {
  type APIChannel,
  type APIMessage,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { DMS_CLOSED, NO_SHARED_SERVER } from "../service/mail/refusal-codes.ts";
import { NO_FILES, type Page } from "./pages.ts";

const PAGE = 100;
/** How far this machine's clock may be ahead of Discord's. */
export const CLOCK_SLACK_MS = 60 * 60_000;
const { OpeningDirectMessagesTooFast, SendMessagesHasBeenTemporarilyDisabled, CloudflareIsBlockingYourRequest } =
  RESTJSONErrorCodes;
const PASSING: unknown[] = [
  OpeningDirectMessagesTooFast,
  SendMessagesHasBeenTemporarilyDisabled,
  CloudflareIsBlockingYourRequest,
];

/**
 * Discord has understood and said no; asking again would get the same answer. A refusal with no code is from a proxy
 * on the way, and passes, unless it is of the request's size.
 */
export const isForGood = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError &&
  ![401, 429].includes(error.status) &&
  !PASSING.includes(error.code) &&
  (typeof error.code === "number" || error.status === 413);

/**
 * The code under which a refused notice is parked. Discord says "no shared server" also of a player who has closed DMs
 * or left. Only if it is the bot that has left is the notice tried every hour, as each refusal counts toward a ban.
 */
export function parkingCode({ code, status }: DiscordAPIError, hasBotLeft: () => boolean): number {
  return code === NO_SHARED_SERVER && !hasBotLeft() ? DMS_CLOSED : Number(code) || status;
}

/** The pause after that many failures in a row. */
export const pauseAfter = (failures: number): number => Math.min(250 * 2 ** failures, 60_000);

export const compareIds = (a: string, b: string): number => Math.sign(Number(BigInt(a) - BigInt(b)));

/** The later of a message's id and a time, as an id to read on from. */
export function laterOf(id: string | null, time: number): string {
  const floor = String(BigInt(Math.max(0, Math.floor(time) - SnowflakeUtil.epochNumber)) << 22n);
  return id !== null && compareIds(id, floor) > 0 ? id : floor;
}

export async function openDm(rest: REST, userId: string): Promise<string> {
  return ((await rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as APIChannel).id;
}

/** Oldest first. */
export async function messagesAfter(rest: REST, channelId: string, after: string): Promise<APIMessage[]> {
  const messages: APIMessage[] = [];
  for (;;) {
    const query = new URLSearchParams({ after: messages.at(-1)?.id ?? after, limit: String(PAGE) });
    const page = (await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    messages.push(...page.sort((a, b) => compareIds(a.id, b.id)));
    if (page.length < PAGE) return messages;
  }
}

/** Sent by this bot of its own accord, and not as the answer to an interaction. */
export const isOwnPost = (message: APIMessage, botId: string): boolean =>
  message.author.id === botId && !message.interaction_metadata;

/** The history gives no nonce, so a page is known by its words and controls. Discord may trim white space. */
export function likenessOf({ content, embeds, components = [] }: Page | APIMessage): string {
  const words = [content.replace(NO_FILES, ""), ...embeds.flatMap(({ title, description }) => [title, description])];
  const controls = components
    .flatMap((row): object[] => ("components" in row ? row.components : []))
    .map((control) => ("custom_id" in control ? control.custom_id : ""));
  return [...words, ...controls].join("").replace(/\s/g, "");
}
