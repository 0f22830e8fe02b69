import {
  ApplicationCommandOptionType,
  type CommandInteractionOption,
  ComponentType,
  type Interaction,
  PermissionFlagsBits,
  type PermissionsBitField,
} from "discord.js";
import type { Service } from "../service/service.ts";
import type { Attached } from "./attachments.ts";
import { ACCESS, type Call } from "./command.ts";
import { parseTarget } from "./links.ts";

/** What the bot needs in a campaign's channel, by the names in Discord's settings. */
export const PERMISSIONS = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
  "Attach Files": PermissionFlagsBits.AttachFiles,
  "Read Message History": PermissionFlagsBits.ReadMessageHistory,
};

export interface Request {
  /** The command's name. */
  name: string;
  call: Call;
  attached?: Attached | undefined;
  picture?: Attached | undefined;
  inPlace: boolean;
}

export function permissionsLacking(granted: Readonly<PermissionsBitField>, isThread: boolean): string[] {
  const notNeeded = isThread ? "Send Messages" : "Send Messages in Threads";
  return Object.entries(PERMISSIONS)
    .filter(([name, bit]) => name !== notNeeded && !granted.has(bit))
    .map(([name]) => name);
}

function lackingIn(interaction: Interaction): string[] {
  if (!interaction.inGuild()) return [];
  const { guild, channel, appPermissions } = interaction;
  if (channel) return permissionsLacking(appPermissions, channel.isThread());
  // Discord tells the bot of no thread under a hidden channel, and of no private one, where it still grants permissions.
  return guild && !appPermissions.has(PermissionFlagsBits.ViewChannel) ? ["View Channel"] : [ACCESS];
}

const leavesOf = (options: readonly CommandInteractionOption[]): CommandInteractionOption[] =>
  options.flatMap((option) => (option.options ? leavesOf(option.options) : [option]));

/** Reads a slash command, a button, a menu or a form as one kind of thing. */
export function requestFrom(service: Service, interaction: Interaction): Request {
  const { id, user, guildId, channelId, createdTimestamp, memberPermissions } = interaction;
  const call: Call = {
    service,
    caller: {
      requestId: id,
      userId: user.id,
      userName: user.username,
      at: createdTimestamp,
      place: guildId && channelId ? { guildId, channelId } : null,
      managesServer: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    },
    options: {},
    users: [],
    lacking: lackingIn(interaction),
  };

  if (interaction.isChatInputCommand() || interaction.isAutocomplete()) {
    const { commandName, options } = interaction;
    const leaves = leavesOf(options.data);
    // By type, as discord.js looks every value up in plain objects, and so finds a file for the text `constructor`.
    const files = leaves.filter(({ type }) => type === ApplicationCommandOptionType.Attachment);
    const picture = files.find(({ name }) => name === "picture" || name === "photo");
    const file = files.find((each) => each !== picture);
    for (const { name, type, value, user: named } of leaves) {
      if (value !== undefined && type !== ApplicationCommandOptionType.Attachment) call.options[name] = value;
      if (named && type === ApplicationCommandOptionType.User)
        call.users.push({ id: named.id, name: named.username, isBot: named.bot });
    }
    const name = [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");
    return { name, call, attached: file?.attachment, picture: picture?.attachment, inPlace: false };
  }

  const target = "customId" in interaction ? parseTarget(interaction.customId) : undefined;
  call.options = { ...target?.options };
  call.stamp = target?.stamp;
  if (interaction.isButton()) {
    const { message, customId } = interaction;
    call.press = `${message.id} ${message.editedTimestamp} ${customId}`;
  }
  if (interaction.isAnySelectMenu() && target?.fills) call.options[target.fills] = interaction.values.join(",");
  if (interaction.isUserSelectMenu())
    call.users = interaction.users.map(({ id, username, bot }) => ({ id, name: username, isBot: bot }));
  if (interaction.isModalSubmit()) {
    for (const [name, field] of interaction.fields.fields)
      if (field.type === ComponentType.TextInput) call.options[name] = field.value;
  }
  return { name: target?.command ?? "", call, inPlace: target?.inPlace ?? false };
}
