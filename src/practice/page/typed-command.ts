import type { SlashCommand } from "../standin/standin.ts";

export interface TypedCommand {
  command: SlashCommand;
  values: Map<string, string>;
}

/** Reads a whole command such as `/join house:Espan`. Text before any option's name goes to the first option. */
export function readCommand(text: string, commands: readonly SlashCommand[]): TypedCommand | undefined {
  const line = `${text.trim().slice(1).replace(/\s+/g, " ")} `;
  const command = commands.find(({ name }) => line.toLowerCase().startsWith(`${name} `));
  if (!command) return undefined;
  const rest = line.slice(command.name.length);
  const names = command.options.map(({ name }) => name);
  // A name inside quotes is part of a value.
  const keys = [...rest.matchAll(/"[^"]*"| ([^\s:"]+):/g)].filter(([, name = ""]) => names.includes(name));
  const pairs = [
    [names[0], rest.slice(0, keys[0]?.index)],
    ...keys.map((key, at) => [key[1], rest.slice(key.index + key[0].length, keys[at + 1]?.index)]),
  ];
  const values = new Map<string, string>();
  for (const [name, value] of pairs)
    if (name && value?.trim()) values.set(name, value.trim().replace(/^"(.*)"$/, "$1"));
  return { command, values };
}

/** Commands that begin with the text come before those that merely hold it. */
export function matchCommands(text: string, commands: readonly SlashCommand[]): SlashCommand[] {
  const whole = readCommand(text, commands);
  if (whole) return [whole.command];
  const typed = text.slice(1).toLowerCase().trimStart();
  const holding = commands.filter(({ name }) => name.includes(typed));
  return holding.sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)));
}
