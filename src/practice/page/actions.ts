import {
  type Acted,
  type Channel,
  ClientRefusal,
  type OptionValue,
  type StandIn,
  type Upload,
  type User,
} from "../standin/standin.ts";
import type { Action, ActionResult, PageOptions, PageState, PageUpload, StartChoice } from "./protocol.ts";

export interface Table {
  standIn: StandIn;
  /** Whom the page can act as. It opens as the first. */
  users: User[];
  channel: Channel;
  clock: { now(): number; advance(ms: number): Promise<void> };
  games: PageState["games"];
  quickStart: (user: User, startChoice: StartChoice) => Promise<string | undefined>;
}

const HOUR_MS = 3_600_000;
const SPANS = { hour: HOUR_MS, day: 24 * HOUR_MS, week: 7 * 24 * HOUR_MS } as const;

const decode = ({ name, base64 }: PageUpload): Upload => ({ name, bytes: Buffer.from(base64, "base64") });

function optionsOf(standIn: StandIn, command: string, options: PageOptions): Record<string, OptionValue> {
  const typed = (name: string, value: string | PageUpload): OptionValue => {
    if (typeof value !== "string") return decode(value);
    return (standIn.optionType(command, name) === "user" && standIn.members().find(({ id }) => id === value)) || value;
  };
  return Object.fromEntries(options.map(([name, value]) => [name, typed(name, value)]));
}

/** Does what the page asks, as that user, and waits for the bot's acknowledgement. */
export async function perform(
  { standIn, channel, clock, quickStart }: Table,
  user: User,
  action: Action,
): Promise<ActionResult> {
  const where = "place" in action && action.place === "dm" ? standIn.dm(user) : channel;
  const answered = async (acting: Promise<Acted>): Promise<ActionResult> => {
    const { id, acknowledged } = await acting;
    await acknowledged;
    const modal = standIn.modalFor(user);
    return modal?.id === id ? { modal } : {};
  };
  switch (action.kind) {
    case "list-commands":
      return { commands: standIn.commands(user, where) };
    case "command":
      return answered(standIn.command(user, where, action.name, optionsOf(standIn, action.name, action.options)));
    case "autocomplete": {
      const options = optionsOf(standIn, action.name, action.options);
      return { choices: await standIn.autocomplete(user, where, action.name, options, action.focused) };
    }
    case "say":
      return answered(standIn.say(user, action.text, action.uploads.map(decode)));
    case "edit":
      return answered(standIn.edit(user, action.messageId, action.text));
    case "press":
      return answered(standIn.press(user, { id: action.messageId }, action.customId, action.values));
    case "submit-modal": {
      if (standIn.modalFor(user)?.id !== action.modalId)
        throw new ClientRefusal("This form has closed. Open it again.");
      const fields = action.fields.map(([id, value]) => [
        id,
        [value].flat().map((it) => (typeof it === "string" ? it : decode(it))),
      ]);
      return answered(standIn.submitModal(user, Object.fromEntries(fields)));
    }
    case "dismiss": {
      const message = standIn.messagesSeenBy(user).find(({ id }) => id === action.messageId);
      if (!message?.ephemeral) throw new ClientRefusal("You can dismiss only a message that you alone can see.");
      standIn.deleteMessage(message);
      return {};
    }
    case "advance":
      await clock.advance(SPANS[action.span]);
      return {};
    case "quick-start":
      return { question: await quickStart(user, action) };
  }
}
