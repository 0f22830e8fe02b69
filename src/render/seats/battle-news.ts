import type { Action } from "../../engine/decide.ts";
import type { Post } from "../post.ts";
import { heading, type Scene } from "../scene.ts";
import { mention } from "../text.ts";
import { byWhen } from "../time/timetable.ts";

type Spoken = Extract<Action, { battle: number }>;

const SAID: Partial<Record<Spoken["kind"], string>> = {
  report: "reported the result",
  confirm: "confirmed the result",
  dispute: "disputed the result",
  concede: "offered to concede",
  auto: "asked to have it calculated",
  postpone: "asked to postpone it",
};

export function spokenForYouPost({ view, stamp }: Scene, userId: string, action: Spoken): Post | undefined {
  const { battle } = action;
  const said =
    action.kind === "date"
      ? `${action.agrees ? "agreed to" : "proposed to"} play on ${byWhen(action.at)}`
      : SAID[action.kind];
  if (!said) return undefined;
  return {
    text: `👥 ${heading(view.name, `Battle ${battle}`)}: for your side, ${mention(userId)} ${said}.`,
    controls: [[{ label: `Battle ${battle}`, command: "battle show", options: { battle }, stamp }]],
  };
}
