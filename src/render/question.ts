import type { Question } from "../engine/campaign.ts";
import { pageMenu, pagesOf, pageWithin } from "./panels/paging.ts";
import type { Button, Menu, Post } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import { heading, type Scene } from "./scene.ts";
import { bold, capital, count } from "./text.ts";
import { dueLines } from "./time/timetable.ts";

/** A button carries its option in its id, which has room only for a short one. */
const fitsButtons = (options: readonly string[]): boolean =>
  options.length <= 3 && options.every((option) => option.length <= 16);

/** A question's first line says what it is about. */
const gistOf = (text: string): string => text.split("\n")[0] ?? text;

/** Stands in for many choices that can wait, as after a battle that cost a dozen ships. */
export function choicesPost({ view, stamp }: Scene, questions: readonly Question[], presenter: Presenter): Post {
  const lines = [
    ...questions.slice(0, 1).map((first) => gistOf(presenter.question(first).text)),
    `…and ${count(questions.length - 1, "more choice")}.`,
  ];
  const closing = "➡️ Answer if you wish: each has a default.";
  return {
    cards: [{ title: heading(view.name, "Your choices"), lines, closing, tone: "warning" }],
    controls: [[{ label: "Open choices", command: "choose", stamp }]],
  };
}

export function questionPost(
  { view, stamp, timetable }: Scene,
  question: Question,
  presenter: Presenter,
  asked?: number,
): Post {
  const { id, options, fallback, blocking } = question;
  const { text, describe } = presenter.question(question);
  const link = { command: "choose", stamp };
  const buttons = options.map((option, i): Button => {
    return { ...link, label: capital(option), options: { question: id, option }, ...(i === 0 && { style: "primary" }) };
  });
  const pages = pagesOf(options);
  const page = pageWithin(pages, asked);
  const menu: Menu = {
    ...link,
    options: { question: id },
    placeholder: "Choose",
    fills: "option",
    choices: (pages[page] ?? []).map((option) => ({ label: option, value: option, description: describe(option) })),
  };
  const more = pageMenu({ ...link, options: { question: id }, inPlace: true }, pages, page);
  const due = dueLines(timetable, (d) => d.kind === "choice" && d.house === question.house && d.question === id);
  const closing = `➡️ ${blocking ? "The turn waits for your answer" : "Nothing waits for this"}. Silence means ${bold(fallback)}.`;
  return {
    cards: [{ title: heading(view.name, "Your choice"), lines: [text, ...due], closing, tone: "warning" }],
    controls: [fitsButtons(options) ? buttons : menu, ...more],
  };
}

export const chosenLines = (option: string, asked: string): string[] => [
  `You chose ${bold(option)}.`,
  `-# ${gistOf(asked)}`,
];
