import type { APIEmbed, RequestData } from "discord.js";
import type { Card, Picture, Post, StoredPictures, Tone } from "../render/post.ts";
import { clip } from "../render/text.ts";
import { type Row, rowsOf } from "./components.ts";

const LIMIT = { content: 2000, title: 256, description: 4096, allEmbeds: 6000, embeds: 10 };

const COLOURS: Record<Tone, number> = {
  plain: 0x56b4e9,
  good: 0x1fc79a,
  warning: 0xf5a623,
  battle: 0xe5484d,
  secret: 0x8c8cff,
};

/** One Discord message. */
export interface Page {
  content: string;
  embeds: APIEmbed[];
  components: Row[];
  files: (Omit<Picture, "alt"> & { alt?: string })[];
  pings: string[];
}

/** Cuts between lines, and within one only if it must. Nothing is ever dropped. */
function cut(lines: readonly string[], limit: number): string[] {
  const pieces: string[] = [];
  let piece = "";
  const close = (): void => {
    if (piece.trim() !== "") pieces.push(piece.trim());
    piece = "";
  };
  for (let line of lines) {
    if (piece.length + line.length + 1 > limit) close();
    while (line.length > limit) {
      const space = line.lastIndexOf(" ", limit);
      const end = space > 0 ? space : clip(line, limit).length - 1;
      pieces.push(line.slice(0, end));
      line = line.slice(end).trimStart();
    }
    piece += `\n${line}`;
  }
  close();
  return pieces;
}

/** Sections are headings in the text, not embed fields, which hold too little. A heading stays with its first line. */
function linesOf({ lines = [], sections = [], closing }: Card): string[] {
  const body = sections.flatMap(({ title, lines: [first, ...rest] }) =>
    first === undefined ? [] : [`\n__**${title}**__\n${first}`, ...rest],
  );
  return [...lines, ...body, ...(closing ? [`\n${closing}`] : [])];
}

const blankPage = (content = "", pings: string[] = []): Page => ({
  content,
  embeds: [],
  components: [],
  files: [],
  pings,
});

const sizeOf = ({ title = "", description = "" }: APIEmbed): number => title.length + description.length;

export function paginate(post: Post): Page[] {
  const pages = cut(post.text?.split("\n") ?? [], LIMIT.content).map((content) => blankPage(content, post.pings));
  const newPage = (): Page => pages[pages.push(blankPage()) - 1] as Page;

  for (const card of post.cards ?? []) {
    const descriptions = cut(linesOf(card), LIMIT.description);
    for (const [i, description] of (descriptions.length > 0 ? descriptions : [""]).entries()) {
      const embed: APIEmbed = {
        color: COLOURS[card.tone ?? "plain"],
        ...(i === 0 && { title: clip(card.title, LIMIT.title) }),
        ...(description && { description }),
      };
      const last = pages.at(-1);
      const size = [...(last?.embeds ?? []), embed].reduce((total, each) => total + sizeOf(each), 0);
      const page = last && size <= LIMIT.allEmbeds && last.embeds.length < LIMIT.embeds ? last : newPage();
      page.embeds.push(embed);
      if (!card.picture || i < descriptions.length - 1) continue;
      const { name: wanted, alt, draw } = card.picture;
      const name = page.files.some((file) => file.name === wanted) ? `${page.files.length + 1}-${wanted}` : wanted;
      page.files.push({ name, alt, draw });
      embed.image = { url: `attachment://${name}` };
    }
  }
  const last = pages.at(-1) ?? newPage();
  last.components = rowsOf(post.controls);
  for (const { name, content } of post.files ?? []) last.files.push({ name, draw: async () => Buffer.from(content) });
  return pages;
}

export const NO_FILES =
  "-# ⚠️ This message's picture or file could not be sent. In a DM with me, `/map` or the same command may still bring it.";

export function withoutFiles(page: Page): Page {
  const noted = `${page.content}\n${NO_FILES}`.trim();
  return {
    ...page,
    content: noted.length <= LIMIT.content ? noted : page.content,
    embeds: page.embeds.map(({ image: _, ...embed }) => embed),
    files: [],
  };
}

/** Draws the page's pictures. It names every part, so that as an edit it replaces the whole message. */
export async function requestOf(
  { content, embeds, components, files, pings }: Page,
  more: object = {},
  skipPicture?: () => Buffer,
  stored?: StoredPictures,
): Promise<RequestData> {
  return {
    body: {
      content,
      embeds,
      components,
      attachments: files.map(({ name, alt }, id) => ({
        id: String(id),
        filename: name,
        ...(alt && { description: clip(alt, 1024) }),
      })),
      allowed_mentions: { parse: [], users: [...new Set(pings)].slice(0, 100) },
      ...more,
    },
    files: await Promise.all(
      files.map(async ({ name, alt, draw }) => ({
        name,
        data: alt && skipPicture ? skipPicture() : await draw(stored),
      })),
    ),
  };
}
