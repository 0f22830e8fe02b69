import type { Form, Options, Post, Stamp } from "../render/post.ts";
import type { LoadedCampaign } from "../service/loaded-campaign.ts";
import { type CampaignHint, campaignsOf, find, keepChoice, locate } from "../service/locate.ts";
import type { Notice } from "../service/mail/notice.ts";
import { refuse } from "../service/refusals.ts";
import type { Caller, Service } from "../service/service.ts";

export interface Upload {
  name: string;
  bytes: Buffer;
}

/** One request, the same whether it came as a slash command, a button, a menu, a form or a DM. */
export interface Call {
  service: Service;
  caller: Caller;
  /** A user option holds the user's id. */
  options: Options;
  /** The users that options name. */
  users: { id: string; name: string; isBot: boolean }[];
  file?: Upload | undefined;
  /** The attachment of an option called `picture` or `photo`. */
  picture?: Upload | undefined;
  stamp?: Stamp | undefined;
  /** Names the control that was pressed, on its message as that then read. */
  press?: string | undefined;
  /** The permissions that the bot needs in this channel and does not have. */
  lacking: string[];
}

export interface Choice {
  name: string;
  value: string | number;
}

export interface Option {
  name: string;
  description: string;
  type?: "text" | "integer" | "boolean" | "user" | "file";
  required?: boolean;
  choices?: Choice[];
  /** All that might be meant, from the caller's view alone. What has been typed so far filters it. */
  suggest?(call: Call): (string | Choice)[];
}

/** An answer to a DM waits in the outbox, so there it cannot be a `Post` with a picture: use a `Notice`. */
export type Answer = Post | Notice | (Post | Notice)[];

export interface Command<Fetched = unknown> {
  /** As typed after the slash, such as `battle report`. */
  name: string;
  /** Without one, it is reached only by buttons, menus and forms. */
  description?: string;
  options?: Option[];
  /** Everyone in the channel sees the answer, and so the options. Never for anything that can carry a secret. */
  isPublic?: boolean;
  /** Running it twice is not the same as once, so a second press of its button is refused. */
  countsOnce?: boolean;
  /** The option that a near miss's corrected text goes back into. */
  correctable?: string;
  /** The largest attachment that it takes, if not a sheet's. */
  mostFileBytes?: number;
  /** The slow part, such as reading a workbook. It changes nothing. */
  load?(call: Call): Promise<Fetched>;
  /** Runs inside one transaction: a refusal undoes all of it. */
  run(call: Call, fetched: Fetched): Answer;
}

/** Opens a modal, which Discord allows only as the very first answer. */
export interface FormCommand {
  name: string;
  form(call: Call): Form;
}

export const command = <Fetched>(definition: Command<Fetched>): Command => definition;

export function optionalText({ options }: Call, name: string): string | undefined {
  const value = options[name];
  return value === undefined || value === "" ? undefined : String(value);
}

export const text = (call: Call, name: string): string =>
  optionalText(call, name) ?? refuse({ kind: "missing-option", name });

export function optionalInteger(call: Call, name: string): number | undefined {
  const value = optionalText(call, name);
  if (value === undefined) return undefined;
  return /^-?\d+$/.test(value) ? Number(value) : refuse({ kind: "missing-option", name });
}

/** The user whom the option `player` names. A call that a button finishes has kept the id alone, and names nobody. */
export function memberOf(call: Call): Call["users"][number] {
  const id = text(call, "player");
  return call.users.find((user) => user.id === id) ?? refuse({ kind: "missing-option", name: "player" });
}

export const flag = ({ options }: Call, name: string): boolean => options[name] === true;

const hintOf = (call: Call, asReferee: boolean): CampaignHint => ({
  stamp: call.stamp,
  battle: optionalInteger(call, "battle"),
  name: optionalText(call, "campaign"),
  asReferee,
});

/** For autocomplete, forms and `load`, which must not write. */
export const findCampaign = (call: Call, asReferee = false): LoadedCampaign =>
  find(call.service, call.caller, hintOf(call, asReferee));

export const locateCampaign = (call: Call, asReferee = false): LoadedCampaign =>
  locate(call.service, call.caller, hintOf(call, asReferee));

export const noteChoice = (call: Call): void => keepChoice(call.service, call.caller, hintOf(call, false));

/** Lacking in a private thread that the bot is not in, and in a server that has only its commands. */
export const ACCESS = "Access";

export function requirePermissions({ lacking }: Call): void {
  if (lacking.includes(ACCESS)) refuse({ kind: "no-access" });
  if (lacking.length > 0) refuse({ kind: "missing-permissions", permissions: lacking });
}

interface CampaignCommand<Fetched> extends Omit<Command<Fetched>, "run"> {
  /** In a DM it looks among the campaigns that the caller referees. */
  forReferee?: boolean;
  run(loaded: LoadedCampaign, call: Call, fetched: Fetched): Answer;
}

/** A command about one campaign: the channel's, or in a DM the current or the named one. */
export function campaignCommand<Fetched>({
  forReferee = false,
  run,
  options = [],
  ...rest
}: CampaignCommand<Fetched>): Command {
  const campaign: Option = {
    name: "campaign",
    description: "In a DM: which of your campaigns",
    suggest: ({ service, caller }) =>
      campaignsOf(service, caller.userId, forReferee)
        .filter(({ record }) => !caller.place || record.guildId === caller.place.guildId)
        .map(({ id, world }) => ({ name: world.campaign.name, value: `#${id}` })),
  };
  return command<Fetched>({
    ...rest,
    options: [...options, campaign],
    run: (call, fetched) => run(locateCampaign(call, forReferee), call, fetched),
  });
}
