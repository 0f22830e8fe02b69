import { revealsAtDeadline } from "../../engine/calendar.ts";
import { END_DATE, ruleValue } from "../../engine/house-rules.ts";
import type { Button, Form, Post } from "../post.ts";
import { deskButton } from "../referee/desk.ts";
import { heading, type Scene } from "../scene.ts";
import { scheduleWords } from "./timetable.ts";

const FORMS = {
  deadline: {
    title: "Deadline",
    command: "ref deadline",
    fields: [{ name: "when", label: "When orders are due, or off", hint: "Sundays 20:00 London" }],
  },
  last_turn: {
    title: "Last turn",
    command: "ref rule",
    options: { name: "last_turn" },
    fields: [{ name: "value", label: "The last turn's number, or none", hint: "8" }],
  },
  end_date: {
    title: "End date",
    command: "ref rule",
    options: { name: "end_date" },
    fields: [{ name: "value", label: "Day, time and city, or none", hint: "28 June 22:00 London" }],
  },
} satisfies Record<string, Form>;

export function calendarForm({ stamp }: Scene, which: string): Form | undefined {
  const form = Object.entries(FORMS).find(([name]) => name === which)?.[1];
  return form && { ...form, stamp };
}

export function calendarPanel(scene: Scene): Post {
  const { view, stamp, timetable } = scene;
  const waits = revealsAtDeadline(view);
  const schedule = timetable?.schedule;
  const hasDeadline = !!schedule || !!timetable?.dues.some(({ kind }) => kind === "orders");
  const toggle: Button = {
    label: waits ? "Reveal when all are in" : "Reveal at the deadline",
    command: "ref rule",
    options: { name: "reveal", value: waits ? "when_ready" : "at_deadline" },
    stamp,
  };
  const forms = Object.entries(FORMS).map(
    ([which, { title }]): Button => ({ label: title, command: "ref calendar form", options: { which }, stamp }),
  );
  const reveal = waits
    ? `at the deadline, even if all have submitted${hasDeadline ? "" : ". Until you set a deadline, the last seal reveals"}`
    : "as soon as all have submitted";
  return {
    cards: [
      {
        title: heading(view.name, "Calendar"),
        lines: [
          `**Deadline**: ${schedule ? scheduleWords(schedule) : hasDeadline ? "for this turn only" : "none"}`,
          `**Reveal**: ${reveal}`,
          `**Last turn**: ${view.lastTurn ?? "none"}`,
          `**End date**: ${ruleValue(view, END_DATE)}`,
        ],
        closing: "➡️ Press what you want to change. The channel is told.",
        tone: "secret",
      },
    ],
    controls: [forms, [toggle, deskButton(scene, true)]],
  };
}
