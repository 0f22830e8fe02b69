import type { Button, Post } from "./post.ts";

const REFUSED = "⛔";
const ASKING = "❔";

/** Every refusal, and nothing else, begins with one of the two marks. */
export const isRefusalText = (text: string): boolean => text.startsWith(REFUSED) || text.startsWith(ASKING);

/** With `buttons`, it is a question that one press settles. */
export function refusalPost(words: string, buttons: readonly Button[] = [], isFriendly = buttons.length > 0): Post {
  const rows = [0, 5, 10, 15, 20].map((start) => buttons.slice(start, start + 5));
  return { text: `${isFriendly ? ASKING : REFUSED} ${words}`, controls: rows };
}
