import { z } from "zod";

export const text = (max: number): z.ZodString => z.string().min(1).max(max);
export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

const id = z.int().nullish();
const customId = text(100);
const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(
    ({ id, name }) => id || /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(name ?? ""),
    "Invalid emoji",
  )
  .nullish();

const button = z
  .object({
    type: z.literal(2),
    id,
    style: z.int().min(1).max(5),
    label: z.string().max(80).nullish(),
    emoji,
    custom_id: customId.nullish(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine(({ label, emoji }) => label?.trim() || emoji, "A button needs a label or an emoji")
  .refine(
    ({ style, url, custom_id }) => (style === 5 ? url && !custom_id : custom_id && !url),
    "A link button has a url, any other a custom_id, and none has both",
  );

const menu = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};
type Range = { min_values?: number | null | undefined; max_values?: number | null | undefined };
export const rangeOf = (range: Range): [min: number, max: number] => [range.min_values ?? 1, range.max_values ?? 1];
const inOrder = (range: Range): boolean => rangeOf(range)[0] <= rangeOf(range)[1];

const menuOption = z.object({
  label: text(100),
  value: text(100),
  description: z.string().max(100).nullish(),
  emoji,
  default: z.boolean().nullish(),
});
const stringMenu = z
  .object({ type: z.literal(3), ...menu, options: z.array(menuOption).min(1).max(25) })
  .refine(inOrder, "min_values is above max_values")
  .refine((it) => rangeOf(it)[1] <= it.options.length, "max_values is above the number of options")
  .refine(
    (it) => it.options.filter((option) => option.default).length <= rangeOf(it)[1],
    "More defaults than max_values",
  )
  .refine((it) => distinct(it.options.map(({ value }) => value)), "An option's value is used twice");
const userMenu = z
  .object({
    type: z.literal(5),
    ...menu,
    default_values: z
      .array(z.object({ id: z.string(), type: z.literal("user") }))
      .max(25)
      .nullish(),
  })
  .refine(inOrder, "min_values is above max_values");

const row = z
  .object({
    type: z.literal(1),
    id,
    components: z
      .array(z.discriminatedUnion("type", [button, stringMenu, userMenu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    "A row holds up to 5 buttons or 1 select",
  );

// Components V2.
const media = z.object({ url: text(2048) });
const picture = { media, description: z.string().max(1024).nullish() };
const textDisplay = z.object({ type: z.literal(10), id, content: text(4000) });
const thumbnail = z.object({ type: z.literal(11), id, ...picture });
const blocks = [
  row,
  textDisplay,
  z.object({
    type: z.literal(9),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, thumbnail]),
  }),
  z.object({ type: z.literal(12), id, items: z.array(z.object(picture)).min(1).max(10) }),
  z.object({ type: z.literal(13), id, file: media }),
  z.object({ type: z.literal(14), id }),
] as const;
const container = z.object({
  type: z.literal(17),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
});
export const topComponent = z.discriminatedUnion("type", [...blocks, container]);

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof stringMenu | typeof userMenu>;
export type Component = z.infer<typeof topComponent | typeof thumbnail> | Button | Menu;

/** The components and all that they hold, in reading order. */
export function everyComponent(components: readonly Component[]): Component[] {
  return components.flatMap((component) => [
    component,
    ...("components" in component ? everyComponent(component.components) : []),
    ...("accessory" in component ? [component.accessory] : []),
  ]);
}

const textInput = z
  .object({
    type: z.literal(4),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    label: text(45).nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    required: z.boolean().nullish(),
    value: z.string().max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
  })
  .refine((it) => (it.min_length ?? 0) <= (it.max_length ?? 4000), "min_length is above max_length")
  .refine((it) => (it.value ?? "").length <= (it.max_length ?? 4000), "value is longer than max_length");
const fileUpload = z.object({
  type: z.literal(19),
  id,
  custom_id: customId,
  min_values: z.int().min(0).max(10).nullish(),
  max_values: z.int().min(1).max(10).nullish(),
  required: z.boolean().nullish(),
});
const label = z
  .object({
    type: z.literal(18),
    id,
    label: text(45),
    description: z.string().max(100).nullish(),
    component: z.discriminatedUnion("type", [textInput, stringMenu, userMenu, fileUpload]),
  })
  .refine(
    ({ component }) => !("label" in component && component.label),
    "An input inside a Label has no label of its own",
  )
  .refine(({ component }) => !("disabled" in component && component.disabled), "A modal holds nothing disabled");
const inputRow = z.object({
  type: z.literal(1),
  id,
  components: z.tuple([textInput.refine((it) => it.label, "An input in a row needs a label")]),
});

export const modalBody = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion("type", [label, inputRow, textDisplay]))
    .min(1)
    .max(5),
});
export type ModalBody = z.infer<typeof modalBody>;
