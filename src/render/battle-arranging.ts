import type { BattleView } from "../engine/view.ts";
import type { Button, Form, Post, Stamp } from "./post.ts";
import { postponeButtons, postponingLines } from "./postponing.ts";
import { heading, ownHouse, type Scene } from "./scene.ts";
import { bold, names } from "./text.ts";
import { byWhen } from "./time/timetable.ts";

// Getting a battle to the table: its date, who plays it, and putting it off.

export function arrangingLines(battle: BattleView): string[] {
  const { date, inside } = battle;
  const proposed = !date && !inside?.proposal && inside?.date;
  return [
    ...postponingLines(battle),
    ...(proposed ? [`📅 Proposed by ${names(proposed.agreed)}: ${byWhen(proposed.at)}.`] : []),
  ];
}

const agree = (battle: number, at: number, stamp: Stamp): Button => ({
  label: "Agree",
  command: "battle agree",
  options: { battle, at },
  stamp,
  style: "success",
});

/** For a side. A date and a stand-in are offered where it has a person to meet. */
export function arrangingButtons(scene: Scene, seen: BattleView): Button[] {
  const { view, stamp, seats, standsIn } = scene;
  const { number: battle, inside } = seen;
  const house = ownHouse(view);
  const houses = inside?.forces.map((force) => force.house) ?? [];
  const meetsSomebody = seats.some((seat) => seat.userId && seat.house !== house && houses.includes(seat.house));
  if (!house || !houses.includes(house) || inside?.proposal || standsIn) return [];
  if (!meetsSomebody) return postponeButtons(scene, seen);
  const date = inside?.date;
  return [
    ...(date && !date.agreed.includes(house) ? [agree(battle, date.at, stamp)] : []),
    { label: date ? "Another date" : "Set a date", command: "battle when form", options: { battle }, stamp },
    { label: "Stand-in…", command: "battle stand-in menu", options: { battle }, stamp },
    ...postponeButtons(scene, seen),
  ];
}

export const dateProposedPost = (
  { view, stamp }: Scene,
  { number, by, at }: { number: number; by: string; at: number },
): Post => ({
  text: `📅 ${heading(view.name, `Battle ${number}`)}: ${bold(by)} proposes to play on ${byWhen(at)}.\n➡️ Press Agree, or propose another date.`,
  controls: [
    [
      agree(number, at, stamp),
      { label: "Another date", command: "battle when form", options: { battle: number }, stamp },
    ],
  ],
});

export const dateAnswer = ({ number, date, inside }: BattleView): string =>
  date
    ? `Battle ${number} is to be played on ${byWhen(date)}.`
    : `You have agreed to ${byWhen(inside?.date?.at ?? 0)} for battle ${number}. I will tell the channel when every side has.`;

export const dateForm = (battle: number, stamp: Stamp): Form => ({
  title: `A date for battle ${battle}`,
  command: "battle when",
  options: { battle },
  stamp,
  fields: [{ name: "time", label: "Day, time and city", hint: "Saturday 19:00 London" }],
});

/** Discord can list a server's members only in that server. */
export const standInMenuPost = (battle: number, stamp: Stamp, isInServer: boolean): Post => ({
  text: isInServer
    ? `➡️ Pick who plays battle ${battle} for you. They see its briefing, and nothing else of your house.`
    : "➡️ Use `/battle stand-in` in the campaign's channel, where you can pick a member of the server.",
  controls: [
    {
      command: "battle stand-in",
      options: { battle },
      stamp,
      fills: "player",
      placeholder: "Stand-in…",
      choices: [],
      ofMembers: isInServer,
      inPlace: true,
    },
  ],
});
