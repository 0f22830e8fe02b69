import { z } from "zod";
import { distinct, text } from "./component-limits.ts";

export const OPTION_TYPES = {
  3: "string",
  4: "integer",
  5: "boolean",
  6: "user",
  10: "number",
  11: "attachment",
} as const;
export type OptionType = (typeof OPTION_TYPES)[keyof typeof OPTION_TYPES];

const named = {
  name: z
    .string()
    .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
    .refine((name) => name === name.toLowerCase(), "A name is in lower case"),
  description: text(100),
};

export const choices = z
  .array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

export const suits = (type: number, value: string | number): boolean =>
  type === 3 ? typeof value === "string" : type === 4 ? Number.isSafeInteger(value) : typeof value === "number";

const option = z
  .object({
    type: z.literal([3, 4, 5, 6, 10, 11]),
    ...named,
    required: z.boolean().nullish(),
    choices: choices.nullish(),
    autocomplete: z.boolean().nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), "An option has choices or autocomplete, never both")
  .refine(
    (it) => [3, 4, 10].includes(it.type) || !(it.autocomplete || it.choices?.length),
    "This type takes no choices",
  )
  .refine((it) => (it.choices ?? []).every(({ value }) => suits(it.type, value)), "A choice is of the wrong type");
export type CommandOption = z.infer<typeof option>;

type Entry = { type: number; name: string; required?: boolean | null | undefined };
function level<T extends Entry>(entry: z.ZodType<T>): z.ZodType<T[] | null | undefined> {
  return z
    .array(entry)
    .max(25)
    .refine((all) => distinct(all.map(({ name }) => name)), "A name is used twice")
    .refine(
      (all) => all.every((it, at) => !it.required || at === 0 || all[at - 1]?.required),
      "Required options come first",
    )
    .refine((all) => new Set(all.map(({ type }) => type <= 2)).size <= 1, "Subcommands and options do not mix")
    .nullish();
}

const subcommand = z.object({ type: z.literal(1), ...named, options: level(option).optional() });
const group = z.object({ type: z.literal(2), ...named, options: level(subcommand).optional() });

interface Branch {
  name: string;
  description: string;
  options?: Branch[] | null | undefined;
  choices?: z.infer<typeof choices> | null | undefined;
}
const sizeOf = (branch: Branch): number =>
  [branch.name, branch.description, ...(branch.choices ?? []).flatMap(({ name, value }) => [name, value])].join("")
    .length + (branch.options ?? []).reduce((sum, child) => sum + sizeOf(child), 0);

const command = z
  .object({
    type: z.literal(1).nullish(),
    ...named,
    options: level(z.discriminatedUnion("type", [option, subcommand, group])).optional(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  })
  .refine((it) => sizeOf(it) <= 8000, "A command's names, descriptions and values are above 8000 characters");
export type Command = z.infer<typeof command>;

export const commandList = z
  .array(command)
  .max(100)
  .refine((all) => distinct(all.map(({ name }) => name)), "A command's name is used twice");
