import type { Question } from "./campaign.ts";
import { only } from "./events.ts";
import { tally } from "./lists.ts";
import { findName } from "./names.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import type { GameTypes } from "./ruleset.ts";
import { advance } from "./turn.ts";

export function ask<T extends GameTypes>(play: Play<T>, asked: Omit<Question<T>, "id">): void {
  // Numbered within the house, so that an id never tells how much a rival has been asked.
  const question = { ...asked, id: tally(play.campaign.questionsAsked, asked.house) };
  play.campaign.questions.push(question);
  play.announce(only(question.house), { kind: "asked", question });
}

export interface Answered {
  question: Question;
  option: string;
}

function settle(play: Play, question: Question, option: string): void {
  play.campaign.questions = play.campaign.questions.filter((other) => other !== question);
  play.ruleset.turn.answer?.(play, question, option);
}

/** Without an id, the oldest of the house's questions that offers this option is the one meant. */
export function answer(play: Play, house: string, text: string, id?: number): Answered {
  const open = play.campaign.questions.filter((q) => q.house === house && (id === undefined || q.id === id));
  if (open.length === 0) refuse({ kind: "no-question" });
  for (const question of open) {
    const option = findName(question.options, text);
    if (option === undefined) continue;
    settle(play, question, option);
    advance(play);
    return { question, option };
  }
  return refuse({ kind: "no-such-option", option: text, options: [...new Set(open.flatMap((q) => q.options))] });
}

/** Silence answers every question that holds up the turn. */
export function answerBySilence(play: Play): void {
  const blocking = play.campaign.questions.filter((question) => question.blocking);
  if (blocking.length === 0) refuse({ kind: "wrong-phase", phase: play.campaign.phase });
  for (const question of blocking) settle(play, question, question.fallback);
  advance(play);
}
