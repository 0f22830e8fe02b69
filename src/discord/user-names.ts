import { type APIUser, type REST, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Post } from "../render/post.ts";
import { clip, plain } from "../render/text.ts";
import { seatedName } from "../service/mail/missed.ts";
import type { Service } from "../service/service.ts";
import { isForGood } from "./history.ts";

/** An escaped character and code are matched only to be passed over. */
const MENTION = /\\.|`[^`\n]*`|<@(\d+)>/g;
const LONGEST_NAME = 32;

/** Puts `nameOf` for each mention but those that ping. Only `text` can ping. */
function withNames(post: Post, nameOf: (userId: string) => string): Post {
  const write = (text: string, pings: readonly string[] = []): string =>
    text.replace(MENTION, (whole, id?: string) => (id === undefined || pings.includes(id) ? whole : nameOf(id)));
  const writeAll = (lines: readonly string[] = []): string[] => lines.map((line) => write(line));
  return {
    ...post,
    text: write(post.text ?? "", post.pings),
    cards: (post.cards ?? []).map((card) => ({
      ...card,
      lines: writeAll(card.lines),
      sections: (card.sections ?? []).map(({ title, lines }) => ({ title, lines: writeAll(lines) })),
      closing: write(card.closing ?? ""),
    })),
  };
}

/** A mention that does not ping shows as a raw id, or as "unknown user", to most readers. So the name is written. */
export class UserNames {
  private readonly names: LRUCache<string, string>;

  constructor(service: Service, rest: REST) {
    const ask = (id: string): Promise<string> =>
      rest.get(Routes.user(id)).then(
        (user) => (user as APIUser).username,
        (error: unknown) => (isForGood(error) ? "a former member" : Promise.reject(error)),
      );
    this.names = new LRUCache({
      max: 10_000,
      ignoreFetchAbort: true,
      fetchMethod: (id) => seatedName(service, id) ?? ask(id),
    });
  }

  note(userId: string, name: string): void {
    this.names.set(userId, name);
  }

  /** Throws if Discord has to be asked, and does not answer. */
  async writeIn(posts: readonly Post[]): Promise<Post[]> {
    const wanted = new Map<string, string>();
    const want = (id: string): string => {
      wanted.set(id, "");
      return "";
    };
    for (const post of posts) withNames(post, want);
    for (const id of wanted.keys()) wanted.set(id, plain(clip(await this.names.forceFetch(id), LONGEST_NAME)));
    return posts.map((post) => withNames(post, (id) => wanted.get(id) ?? ""));
  }
}
