import { type Button, buttonRows, type Post } from "../post.ts";

const REFUSED = "⛔";
const ASKING = "❔";

/** Every refusal, and nothing else, begins with one of the two marks. */
export const isRefusalText = (text: string): boolean => text.startsWith(REFUSED) || text.startsWith(ASKING);

/** With `buttons`, it is a question that one press settles. */
export function refusalPost(words: string, buttons: readonly Button[] = [], isFriendly = buttons.length > 0): Post {
  return { text: `${isFriendly ? ASKING : REFUSED} ${words}`, controls: buttonRows(buttons) };
}

export const REFUSED_WHOLE = "➡️ **Nothing in that message was saved.** Correct it, and send all of it again.";
