import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import { groupBy } from "../engine/lists.ts";
import { log, traceOf } from "../platform/log.ts";
import type { Command, Option } from "./command.ts";
import { COMMANDS, GROUPS } from "./commands/index.ts";
import { isForGood, pauseAfter } from "./history.ts";

const LACKS_ENTRY_POINT = 50240;
/** Between tries of what Discord has refused outright. */
const REFUSED_PAUSE_MS = 60 * 60_000;

const TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  file: ApplicationCommandOptionType.Attachment,
};

const optionOf = ({
  name,
  description,
  type = "text",
  required = false,
  choices,
  suggest,
}: Option): APIApplicationCommandBasicOption =>
  ({
    name,
    description,
    type: TYPES[type],
    required,
    ...(choices && { choices }),
    ...(suggest && { autocomplete: true }),
  }) as APIApplicationCommandBasicOption;

const optionsOf = ({ options = [] }: Command): APIApplicationCommandBasicOption[] => options.map(optionOf);

/** Global, so that they work in DMs, and behind no Discord permission: the bot checks who the referee is. */
function slashCommands(): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const listed = COMMANDS.filter(({ description }) => description);
  return groupBy(listed, ({ name }) => name.split(" ")[0] ?? "").map((family) => {
    const [first] = family;
    const [name = "", subcommand] = first.name.split(" ");
    const subcommands = family.map((command) => ({
      type: ApplicationCommandOptionType.Subcommand as const,
      name: command.name.slice(name.length + 1),
      description: command.description ?? "",
      options: optionsOf(command),
    }));
    return {
      name,
      description: (subcommand ? GROUPS[name] : first.description) ?? name,
      options: subcommand ? subcommands : optionsOf(first),
      contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
  });
}

/** An application with Activities turned on has a command of Discord's making, which every new list must keep. */
async function putCommands(rest: REST, applicationId: string): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  try {
    await rest.put(route, { body: slashCommands() });
  } catch (error) {
    if (!isForGood(error) || error.code !== LACKS_ENTRY_POINT) throw error;
    const listed = (await rest.get(route)) as APIApplicationCommand[];
    const kept = listed.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    await rest.put(route, { body: [...slashCommands(), ...kept] });
  }
}

/** Resolves after the first try. If that fails it goes on trying, as DMs, buttons and the earlier list still work. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  signal: AbortSignal,
  failures = 0,
): Promise<void> {
  try {
    await putCommands(rest, applicationId);
    if (failures > 0) log.info({}, "the slash commands are registered");
  } catch (error) {
    const retryInMs = isForGood(error) ? REFUSED_PAUSE_MS : pauseAfter(failures + 1);
    log.warn(
      { ...traceOf(error), retryInMs },
      "the slash commands could not be registered: running on, and trying again",
    );
    sleep(retryInMs, undefined, { signal, ref: false }).then(
      () => registerCommands(rest, applicationId, signal, failures + 1),
      () => {},
    );
  }
}
