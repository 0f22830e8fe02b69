import type { Link } from "../render/post.ts";
import { optionsSchema } from "../service/mail/inbox.ts";

const MOST_CHARACTERS = 100;

/** The command of a button that finishes a request which was kept on disk. */
export const KEPT = "kept";

/** What a component's id holds. A user's client can send any id, so every command checks its caller as if typed. */
export interface Target extends Link {
  /** The option that a menu's pick fills. */
  fills?: string | undefined;
}

/** `place` keeps the ids of one message apart, as Discord demands. */
export function formatTarget({ command, stamp, options = {}, inPlace, fills = "" }: Target, place: number): string {
  const stamped = stamp ? [stamp.campaign, stamp.epoch, stamp.turn].filter((part) => part !== undefined).join(".") : "";
  const id = [
    `${place.toString(36)}${inPlace ? "!" : ""}`,
    command,
    stamped,
    fills,
    JSON.stringify(options).slice(1, -1),
  ].join("|");
  if (id.length > MOST_CHARACTERS) throw new RangeError(`a control for ${command} is too long`);
  return id;
}

export function parseTarget(id: string): Target | undefined {
  const match = /^\w(!?)\|([a-z -]+)\|(?:(\d{1,12})\.(\d{1,9})(?:\.(\d{1,9}))?)?\|(\w*)\|(.*)$/s.exec(id);
  if (!match) return undefined;
  const [, inPlace, command = "", campaign, epoch, turn, fills, json] = match;
  try {
    const stamp = campaign && { campaign: Number(campaign), epoch: Number(epoch), ...(turn && { turn: Number(turn) }) };
    return {
      command,
      inPlace: inPlace === "!",
      fills,
      options: optionsSchema.parse(JSON.parse(`{${json}}`)),
      ...(stamp && { stamp }),
    };
  } catch {
    return undefined;
  }
}
