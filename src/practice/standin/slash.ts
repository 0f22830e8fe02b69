import { type Command, type CommandOption, OPTION_TYPES, suits } from "./command-limits.ts";
import { ClientRefusal, type OptionValue, type Upload, type User } from "./model.ts";

/** Something that a user can run: a command without subcommands, or one subcommand. */
export interface SlashCommand {
  /** Such as `battle report`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

type Branch = Pick<Command, "name" | "description" | "options">;
const TRUTH = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

export function leavesOf({ name, description, options }: Branch): SlashCommand[] {
  const branches = (options ?? []).filter((it) => it.type === 1 || it.type === 2);
  if (branches.length > 0) return branches.flatMap(leavesOf).map((leaf) => ({ ...leaf, name: `${name} ${leaf.name}` }));
  return [{ name, description, options: (options ?? []).filter((it): it is CommandOption => it.type > 2) }];
}

/** Wraps a subcommand's options in the levels above it. */
export function nest(name: string, options: object[]): object[] {
  const levels = name.split(" ").slice(1);
  return levels.reduceRight(
    (inner, name, at) => [{ type: at === levels.length - 1 ? 1 : 2, name, options: inner }],
    options,
  );
}

export function optionOf(command: SlashCommand, name: string): CommandOption {
  const option = command.options.find((it) => it.name === name);
  if (option) return option;
  const known = command.options.map((it) => it.name).join(", ");
  throw new ClientRefusal(`/${command.name} has no option "${name}". It takes ${known || "none"}.`);
}

/** The value as Discord's app would send it. A choice may be given by its name or by its value. */
export function coerce(option: CommandOption, given: OptionValue): OptionValue {
  const refuse = (wanted: string): never => {
    throw new ClientRefusal(`The option "${option.name}" takes ${wanted}.`);
  };
  const type = OPTION_TYPES[option.type];
  if (type === "user") return isUser(given) ? given : refuse("a user");
  if (type === "attachment") return isUpload(given) ? given : refuse("a file");
  const text = typeof given === "object" ? refuse("no user or file") : String(given).trim();
  if (type === "boolean") return TRUTH.get(text.toLowerCase()) ?? refuse("true or false");
  if (option.choices?.length) {
    const choice =
      option.choices.find(({ value }) => String(value) === text) ??
      option.choices.find(({ name }) => name.toLowerCase() === text.toLowerCase());
    return choice?.value ?? refuse(`one of ${option.choices.map(({ value }) => value).join(", ")}`);
  }
  if (type === "string") {
    const [min, max] = [option.min_length || 1, option.max_length ?? 6000];
    return text.length >= min && text.length <= max ? text : refuse(`${min} to ${max} characters`);
  }
  const number = Number(text);
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) || !suits(option.type, number))
    refuse(type === "integer" ? "a whole number" : "a number");
  if (number < (option.min_value ?? number)) refuse(`at least ${option.min_value}`);
  if (number > (option.max_value ?? number)) refuse(`at most ${option.max_value}`);
  return number;
}

export const isUpload = (value: unknown): value is Upload =>
  typeof value === "object" && value !== null && "bytes" in value;
export const isUser = (value: OptionValue): value is User => typeof value === "object" && !isUpload(value);
