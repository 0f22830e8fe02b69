import type { Command } from "./command-limits.ts";
import { type Component, everyComponent, type ModalBody } from "./component-limits.ts";
import type { Embed } from "./message-limits.ts";

export interface User {
  readonly id: string;
  readonly name: string;
}

export interface Channel {
  readonly id: string;
  /** Absent in a DM. */
  readonly guildId: string | undefined;
  readonly name: string;
}

export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly description?: string | undefined;
  readonly url: string;
}

/** A snapshot: an edit makes a new object with the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly author: "bot" | User;
  /** The user of a DM or of an ephemeral reply. */
  readonly audience: User | "public";
  readonly ephemeral: boolean;
  /** A "thinking" placeholder. */
  readonly loading: boolean;
  readonly content: string;
  /** As sent, so a picture's address is still `attachment://NAME`. */
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly files: readonly Attachment[];
  /** The ids of the users who were notified. An edit notifies nobody. */
  readonly pinged: readonly string[];
  readonly flags: number;
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly pinned?: boolean;
  /** Its content and files are a copy of another message's. */
  readonly isForward?: boolean;
  readonly nonce?: string | number | undefined;
  /** The interaction that this message answers, its type and its user. */
  readonly interactionId?: string;
  readonly interactionType?: number;
  readonly caller?: User;
  /** The slash command that it answers, such as `battle report`, and the options that its readers can open. */
  readonly command?: string | undefined;
  readonly commandOptions?: readonly string[] | undefined;
}

export type Change = "created" | "edited" | "deleted";

export interface Acted {
  readonly id: string;
  /** Milliseconds until the bot acknowledged. Rejects after 3 seconds, but never as an unhandled rejection. */
  readonly acknowledged: Promise<number>;
}

export interface Modal {
  /** The interaction that opened it. */
  readonly id: string;
  readonly customId: string;
  readonly title: string;
  readonly components: ModalBody["components"];
  readonly fields: readonly ModalField[];
}

export interface ModalField {
  readonly customId: string;
  readonly label: string;
  readonly description?: string | undefined;
  readonly input: Extract<ModalBody["components"][number], { type: 18 }>["component"];
}

export type OptionValue = string | number | boolean | User | Upload;
export type FieldValue = string | readonly string[] | readonly Upload[];
export type Choice = { name: string; value: string | number };
export type Fault =
  "429" | "500" | "503" | "lost-answer" | "closed-socket" | "401" | "proxy-403" | "filtered" | "invalid-body";
export type FaultPicker = (request: { method: string; path: string; body: string }) => Fault | undefined;

/** The application's settings in the Developer Portal. */
export interface Portal {
  interactionsEndpointUrl?: string | undefined;
  requiresCodeGrant?: boolean;
  lacksGuildInstall?: boolean;
  /** Turning on Activities makes an entry-point command. */
  hasActivity?: boolean;
}

/** What Discord, or a server's admins, keep from being posted. */
export interface Restrictions {
  /** In servers. */
  uploadsLimited?: boolean;
  /** Every picture is taken for explicit content. */
  picturesExplicit?: boolean;
  /** AutoMod blocks a message in a server that holds this. */
  blockedWord?: string | undefined;
  /** Discord has flagged the bot for spam. */
  dmsStopped?: boolean;
}

export interface Member extends User {
  manageServer: boolean;
  closedDms: boolean;
  serversLeft?: string[];
  hasBlockedBot?: boolean;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  hasBot: boolean;
  /** Discord has an outage there. */
  isDown?: boolean;
}

export interface ThreadState {
  archived?: boolean;
  locked?: boolean;
  /** A private thread, to which the bot has not been added. */
  closedToBot?: boolean;
}

export interface Room extends Channel, ThreadState {
  /** The user of a DM. */
  readonly userId?: string;
  /** The channel that a thread hangs from. */
  readonly parentId?: string;
  /** The bot's permission bits in decimal, where they differ from the server's. */
  permissions?: string;
  deleted?: boolean;
}

export interface SavedWorld {
  lastId: string;
  members: Member[];
  servers: Server[];
  rooms: Room[];
  commands: [scope: string, commands: Command[]][];
  messages: (Omit<Message, "files"> & { files: (Omit<Attachment, "bytes" | "url"> & { base64: string })[] })[];
}

/** Discord's own app would not have let the user do this, so the bot hears nothing of it. */
export class ClientRefusal extends Error {
  override readonly name = "ClientRefusal";
}

function labelsOf(component: Component): (string | null | undefined)[] {
  if (component.type === 2) return [component.label];
  if (component.type === 3) return [component.placeholder, ...component.options.map(({ label }) => label)];
  if (component.type === 5) return [component.placeholder];
  return component.type === 10 ? [component.content] : [];
}

/** Everything that a reader sees of a message, as plain lines. */
export function textOf(message: Message): string {
  const embeds = message.embeds.flatMap((embed) => [
    embed.author?.name,
    embed.title,
    embed.description,
    ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
    embed.footer?.text,
  ]);
  return [message.content, ...embeds, ...everyComponent(message.components).flatMap(labelsOf)]
    .filter(Boolean)
    .join("\n");
}
