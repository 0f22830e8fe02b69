import type { FactChange } from "../../engine/events.ts";
import type { Fact } from "../../engine/facts.ts";
import { changeLine } from "../passages.ts";
import type { Post } from "../post.ts";
import { heading } from "../scene.ts";
import { bold, plain } from "../text.ts";

/** More than this goes in a file. */
const MOST_FACTS_SHOWN = 60;

/** `isOneHouse`: the referee plays, and has only that house's view. */
export function factsPost(campaign: string, facts: readonly Fact[], isOneHouse: boolean): Post {
  const isLong = facts.length > MOST_FACTS_SHOWN;
  const listed = (isLong ? facts.filter(({ key }) => !key.includes("/")) : facts).slice(0, isLong ? 400 : undefined);
  const lines = listed.map(({ key, value }) => `${plain(key)} = ${value === null ? "none" : bold(String(value))}`);
  const limited = isOneHouse
    ? ["-# You play a house, so this is its view. `/ref peek` shows the rest, and is announced."]
    : [];
  const closing = `➡️ ${isLong ? "The file has all of them. " : ""}\`/ref set\` changes a fact.`;
  return {
    cards: [
      {
        title: heading(campaign, "Facts"),
        lines: [...lines, ...limited],
        closing,
        tone: "secret",
      },
    ],
    files: isLong
      ? [{ name: "facts.txt", content: facts.map(({ key, value }) => `${key} = ${value}\n`).join("") }]
      : [],
  };
}

export function factsSetLines(changes: readonly FactChange[]): string[] {
  const more = changes.length > MOST_FACTS_SHOWN ? [`…and ${changes.length - MOST_FACTS_SHOWN} more.`] : [];
  return ["Set, recorded and announced.", ...changes.slice(0, MOST_FACTS_SHOWN).map(changeLine), ...more];
}
