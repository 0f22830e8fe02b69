import { z } from "zod";
import { type Component, distinct, everyComponent, text, topComponent } from "./component-limits.ts";
import { ApiError, demand } from "./errors.ts";
import type { Message } from "./model.ts";

export const FLAG = { noEmbeds: 1 << 2, ephemeral: 1 << 6, loading: 1 << 7, silent: 1 << 12, v2: 1 << 15 } as const;
export const MAX_CONTENT = 2000;
export const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

// Discord trims an embed's texts before it measures them.
const trimmed = (max: number): z.ZodString => z.string().trim().max(max);
const picture = z
  .object({
    url: z
      .string()
      .max(2048)
      .regex(/^(https?|attachment):\/\/./),
  })
  .nullish();
const embed = z
  .object({
    title: trimmed(256).nullish(),
    description: trimmed(4096).nullish(),
    url: z.url({ protocol: /^https?$/ }).nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    color: z.int().min(0).max(0xffffff).nullish(),
    author: z.object({ name: trimmed(256) }).nullish(),
    footer: z.object({ text: trimmed(2048) }).nullish(),
    image: picture,
    thumbnail: picture,
    fields: z
      .array(z.object({ name: trimmed(256), value: trimmed(1024), inline: z.boolean().nullish() }))
      .max(25)
      .nullish(),
  })
  .refine(
    (it) => it.title || it.description || it.author || it.footer || it.image || it.thumbnail || it.fields?.length,
    "An embed needs something to show",
  );
export type Embed = z.infer<typeof embed>;

const ids = z.array(z.string().regex(/^\d+$/)).max(100).nullish();
const allowedMentions = z
  .object({ parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(), users: ids, roles: ids })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes("users") && users?.length) && !(parse?.includes("roles") && roles?.length),
    "parse and a list of ids of the same kind exclude each other",
  );

export const messageBody = z.object({
  content: z.string().max(MAX_CONTENT).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topComponent).nullish(),
  attachments: z
    .array(
      z.object({ id: z.coerce.string(), filename: text(1024).nullish(), description: z.string().max(1024).nullish() }),
    )
    .max(MAX_FILES)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
export type MessageBody = z.infer<typeof messageBody>;

const embedText = ({ title, description, author, footer, fields }: Embed): string =>
  [title, description, author?.name, footer?.text, ...(fields ?? []).flatMap(({ name, value }) => [name, value])].join(
    "",
  );

export const displayedText = (components: readonly Component[]): string =>
  everyComponent(components)
    .map((component) => (component.type === 10 ? component.content : ""))
    .join("");

function picturesOf(component: Component): string[] {
  if (component.type === 11) return [component.media.url];
  return component.type === 12 ? component.items.map(({ media }) => media.url) : [];
}

type Shown = Pick<Message, "content" | "embeds" | "components" | "files" | "flags">;

/** The names of the uploaded files that embeds and components show as pictures. */
export function embeddedFiles({ embeds, components }: Pick<Shown, "embeds" | "components">): string[] {
  return [
    ...embeds.flatMap((it) => [it.image?.url, it.thumbnail?.url]),
    ...everyComponent(components).flatMap(picturesOf),
  ].flatMap((url) => (url?.startsWith("attachment://") ? [url.slice("attachment://".length)] : []));
}

/** The limits on a message as a whole, which also hold after an edit. */
export function checkWhole(message: Shown): void {
  const { content, embeds, components, files, flags } = message;
  if (!content && embeds.length + components.length + files.length === 0) throw new ApiError("empty-message");
  const length = embeds.map(embedText).join("").length;
  demand(length <= 6000, `embeds: ${length} characters in all, above 6000`);
  demand(files.length <= MAX_FILES, `attachments: ${files.length} files, above ${MAX_FILES}`);

  const all = everyComponent(components);
  const customIds = all.flatMap((component) => ("custom_id" in component && component.custom_id) || []);
  demand(distinct(customIds), `components: a custom_id is used twice among ${customIds.join(", ")}`);
  if (flags & FLAG.v2) {
    demand(!content && embeds.length === 0, "Components V2 allows neither content nor embeds");
    demand(all.length <= 40, `components: ${all.length}, above 40`);
    demand(displayedText(components).length <= 4000, "components: more than 4000 characters of text");
  } else {
    demand(components.length <= 5, `components: ${components.length} rows, above 5`);
    demand(
      components.every(({ type }) => type === 1),
      "components: only rows without the Components V2 flag",
    );
  }

  for (const name of embeddedFiles(message)) {
    demand(/\.(png|jpe?g|webp|gif)$/i.test(name), `attachment://${name} is no kind of picture that Discord shows`);
    demand(
      files.some((file) => file.name === name),
      `attachment://${name} names no uploaded file`,
    );
  }
}
