import type { Section } from "../post.ts";
import { clip, count } from "../text.ts";

/** What a card's sections may take of an embed's 4,096 characters, leaving room for its other lines. */
const ROOM = 2800;
const LONGEST_LINE = 400;

const sizeOf = (lines: readonly string[]): number => lines.reduce((total, line) => total + line.length + 1, 0);

/** A panel must stay one message, to be edited in place. Each section gets an equal share, and says what it leaves out. */
export function fitted(all: readonly Section[]): { sections: Section[]; isCut: boolean } {
  const sections = all.filter(({ lines }) => lines.length > 0);
  if (sizeOf(sections.flatMap(({ title, lines }) => [title, ...lines])) <= ROOM) return { sections, isCut: false };
  const cut = ({ title, lines }: Section): Section => {
    let room = ROOM / sections.length - title.length;
    const kept = lines
      .map((line) => clip(line, LONGEST_LINE))
      .filter((line) => {
        room -= line.length + 1;
        return room >= 0;
      });
    const left = lines.length - kept.length;
    return { title, lines: left > 0 ? [...kept, `-# …and ${count(left, "more line")}`] : kept };
  };
  return { sections: sections.map(cut), isCut: true };
}
