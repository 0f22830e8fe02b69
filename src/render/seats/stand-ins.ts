import type { Button, Post } from "../post.ts";
import type { Scene } from "../scene.ts";
import { bold, mention } from "../text.ts";
import { byWhen } from "../time/timetable.ts";

const show = ({ stamp }: Scene, battle: number): Button[][] => [
  [{ label: `Battle ${battle}`, command: "battle show", options: { battle }, stamp, style: "primary" }],
];

export function standInPost(scene: Scene, battle: number, house: string, userId: string | null): Post {
  if (!userId) return { text: `🎭 ${bold(house)} no longer has a stand-in for battle ${battle}.` };
  return {
    text: `🎭 ${mention(userId)} stands in for ${bold(house)} in battle ${battle}.\n➡️ ${mention(userId)}, press Battle ${battle} for the briefing. You may report its result, or confirm one.`,
    pings: [userId],
    controls: show(scene, battle),
  };
}

export const standInReportPing = (scene: Scene, battle: number, pings: string[]): Post => ({
  text: `🎭 ${pings.map(mention).join(" ")} Battle ${battle} waits for your word.`,
  pings,
  controls: show(scene, battle),
});

export const standInDatePing = (scene: Scene, battle: number, at: number, pings: string[]): Post => ({
  text: `🎭 ${pings.map(mention).join(" ")} Battle ${battle} is to be played on ${byWhen(at)}.`,
  pings,
  controls: show(scene, battle),
});

export const standInAnswer = (battle: number, userId: string | null): string =>
  userId
    ? `${mention(userId)} may see and report battle ${battle}, and nothing else of your house. Name yourself to take it back.`
    : `Battle ${battle} is yours alone again.`;
