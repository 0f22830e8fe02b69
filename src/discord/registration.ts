import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { groupBy } from "../engine/lists.ts";
import type { Command, Option } from "./command.ts";
import { COMMANDS, GROUPS } from "./commands/index.ts";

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
export function slashCommands(): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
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
