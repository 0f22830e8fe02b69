import type { Button, Post } from "../post.ts";
import { heading, type Scene } from "../scene.ts";
import { mention, moment, plain } from "../text.ts";
import { deskButton, ownViewNote } from "./desk.ts";

export interface LogFilter {
  only?: "overrides" | "orders" | undefined;
  house?: string | undefined;
}

interface LogLine {
  at: number;
  turn: number;
  userId: string | null;
  isOverride: boolean;
  isTakenBack: boolean;
  what: string;
}

export interface LogPage {
  scene: Scene;
  page: number;
  pages: number;
  lines: LogLine[];
  filter: LogFilter;
}

function lineOf({ at, turn, userId, isOverride, isTakenBack, what }: LogLine): string {
  const when = [turn === 0 ? "Setup" : `Turn ${turn}`, moment(at), ...(isTakenBack ? ["since taken back"] : [])];
  return `${isOverride ? "⚖️" : "📝"} ${userId ? mention(userId) : "The bot"} ${what}\n-# ${when.join(" · ")}`;
}

export function logPost({ scene, page, pages, lines, filter: { only, house } }: LogPage): Post {
  // A house's name could overrun a button's id.
  const seat = house !== undefined && { seat: scene.view.houses.findIndex(({ name }) => name === house) };
  const link = (label: string, to: number, show: LogFilter["only"], disabled = false): Button => ({
    label,
    command: "ref log",
    options: { page: to, ...seat, ...(show && { only: show }) },
    stamp: scene.stamp,
    inPlace: true,
    disabled,
  });
  const turning = [link("Newer", page - 1, only, page === 1), link("Older", page + 1, only, page === pages)];
  const other = only ? link("Show all", 1, undefined) : link("Overrides only", 1, "overrides");
  const title = heading(scene.view.name, "Log", ...(house ? [plain(house)] : []), `${page} of ${pages}`);
  return {
    cards: [
      {
        title,
        lines: [...(lines.length > 0 ? lines.map(lineOf) : ["Nothing is recorded here yet."]), ...ownViewNote(scene)],
        closing: "➡️ The newest is first. `/ref undo` takes back the last override.",
        tone: "secret",
      },
    ],
    controls: [[...(pages > 1 ? turning : []), other, deskButton(scene, true)]],
  };
}
