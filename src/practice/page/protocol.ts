import { z } from "zod";
import type { Choice, Message, Modal, SlashCommand, User } from "../standin/standin.ts";

const name = z.string().max(100);
const text = z.string().max(100_000);
const place = z.enum(["channel", "dm"]);
const upload = z.object({ name: z.string().min(1).max(255), base64: z.base64() });
const uploads = z.array(upload).max(10);
// Pairs and not objects, because `__proto__` is a legal name. A user option holds the user's id.
const options = z.array(z.tuple([name, z.union([text, upload])])).max(25);
const fields = z.array(z.tuple([name, z.union([text, z.array(name).max(25), uploads])])).max(5);

/** What one press sets up. With `replace`, a running campaign is ended first. */
const startChoice = z.object({ game: name, withFriend: z.boolean(), replace: z.boolean() });

/** What the page may ask on a user's behalf. */
export const action = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("list-commands"), place }),
  z.object({ kind: z.literal("command"), place, name, options }),
  z.object({ kind: z.literal("autocomplete"), place, name, options, focused: name }),
  z.object({ kind: z.literal("say"), text, uploads }),
  z.object({ kind: z.literal("edit"), messageId: name, text }),
  z.object({ kind: z.literal("press"), messageId: name, customId: name, values: z.array(name).max(25) }),
  z.object({ kind: z.literal("dismiss"), messageId: name }),
  z.object({ kind: z.literal("submit-modal"), modalId: name, fields }),
  z.object({ kind: z.literal("advance"), span: z.enum(["hour", "day", "week"]) }),
  startChoice.extend({ kind: z.literal("quick-start") }),
]);

export type Action = z.infer<typeof action>;
export type StartChoice = z.infer<typeof startChoice>;
export type Place = z.infer<typeof place>;
export type PageUpload = z.infer<typeof upload>;
export type PageOptions = z.infer<typeof options>;
export type PageFields = z.infer<typeof fields>;

export interface ActionResult {
  error?: string;
  /** Nothing was done, and this must be answered first. */
  question?: string | undefined;
  modal?: Modal;
  choices?: Choice[];
  commands?: SlashCommand[];
}

export interface PageFile {
  name: string;
  description: string | undefined;
  size: number;
  url: string;
  isPicture: boolean;
  /** Shown by an embed, and so not again below the text. */
  embedded: boolean;
  /** Known in advance, so that the chat does not jump as pictures load. */
  width?: number;
  height?: number;
}

export interface PageMessage extends Omit<Message, "files"> {
  place: Place;
  files: PageFile[];
}

export interface PageState {
  me: User;
  /** Whom the page can act as. */
  users: User[];
  /** Whom a mention or a user menu can name. */
  members: User[];
  bot: User;
  /** What one press can start. */
  games: { id: string; label: string }[];
  channel: { id: string; name: string };
}

/** What the server pushes. Each carries the practice clock's time. */
export type News =
  | { kind: "scene"; scene: PageState; messages: PageMessage[] }
  | { kind: "message"; message: PageMessage }
  | { kind: "deleted"; id: string }
  | { kind: "clock" };
