import type { Phase } from "../../engine/campaign.ts";
import { MAX_NAME_LENGTH, type NameFault } from "../../engine/names.ts";
import type { EngineRefusal } from "../../engine/refusals.ts";
import { bold, code, figure, listOf, names, plain, quoted } from "../text.ts";
import type { Wording } from "../wording.ts";

const NAME_FAULTS: Record<NameFault, string> = {
  empty: "is empty",
  "too-long": `is over ${MAX_NAME_LENGTH} characters`,
  "bad-character": "holds a comma, colon, semicolon or invisible character",
  reserved: "is a word that orders use",
  "no-letter": "has no letter in it",
};

const PHASES: Record<Phase, string> = {
  setup: "The campaign has not started yet: that can be done once the referee has used `/campaign start`.",
  orders: "That cannot be done while a turn's orders are being given: `/status` shows what can.",
  battles: "This turn is revealed and its battles are still open: finish them first (`/status` lists them).",
  over: "The campaign is over: `/campaign new` opens another.",
};

const MISSING = { fleet: "fleet", place: "starting place" };

export const ENGINE_REFUSALS: Wording<EngineRefusal> = {
  "bad-name": ({ name, fault }) => `The name ${quoted(name)} ${NAME_FAULTS[fault]}: pick another.`,
  "house-taken": ({ house }) => `There is already a house ${bold(house)}: pick another name.`,
  "campaign-full": ({ most }) => `This campaign is full at ${most} houses: open another in a new channel.`,
  "no-such-house": ({ name, houses }) =>
    `There is no house ${quoted(name)}${houses.length > 0 ? `: use ${names(houses, "or")}` : " yet"}.`,
  "wrong-phase": ({ phase }) => PHASES[phase],
  "already-started": () => "The campaign has started, so houses and fleets are fixed: ask the referee for any change.",
  "no-fleets": () => "This game takes no sheet: `/help` says how to begin.",
  "not-in-play": () =>
    "Your house is not in play yet, so nothing changed: `/status` shows what it still needs, or what it waits for.",
  "too-few-houses": ({ fewest, joined }) =>
    `It takes ${fewest} or more houses and ${joined} ${joined === 1 ? "has" : "have"} joined: players join with \`/join\`.`,
  "not-ready": ({ houses }) =>
    `Not every house is ready: ${houses.map(({ house, lacks }) => `${bold(house)} must still send its ${listOf(lacks.map((lack) => MISSING[lack]))}`).join("; ")}.`,
  "not-submitted": () => "Your orders are not submitted, so they are still open: `/submit` seals them.",
  "nothing-to-undo": () =>
    "There is no change to take back this turn: `/orders` shows your orders, and `clear` empties them.",
  "no-such-battle": ({ number }) => `There is no battle ${number}: \`/status\` lists this turn's.`,
  "no-battle": () => "You have no unfinished battle: give a `battle` number, or see `/status`.",
  "which-battle": ({ numbers }) =>
    `Battles ${listOf(numbers.map(String))} are unfinished: say which with the \`battle\` option.`,
  "battle-over": ({ number }) => `Battle ${number} is already settled: if the result is wrong, ask the referee.`,
  "not-in-battle": ({ number }) => `You are not fighting battle ${number}: that is for its own sides.`,
  "winner-not-in-battle": ({ name, houses }) =>
    `${quoted(name)} is not in this battle: the winner is ${names(houses, "or")}, or \`none\` for a draw.`,
  "no-such-grade": ({ name, grades }) =>
    grades.length > 0
      ? `There is no result called ${quoted(name)}: pick ${names(grades, "or")}.`
      : "This game does not grade its victories: leave `result` out.",
  "grade-without-winner": ({ grade }) => `A draw cannot be ${quoted(grade)}: name the winner, or leave \`result\` out.`,
  "ship-not-in-battle": ({ ship, number }) =>
    `${quoted(ship)} is not in battle ${number}: \`/battle show\` lists its ships.`,
  "ship-reported-twice": ({ ship }) => `${bold(ship)} is in the report twice: give it once.`,
  "impossible-loss": ({ ship, what, most }) => `The ${what} of ${bold(ship)} must be a whole number from 0 to ${most}.`,
  "pilot-without-ship": ({ ship }) =>
    `A pilot is lost only with the ship: write ${code(`${ship} destroyed pilot killed`)}.`,
  "kill-without-wreck": ({ ship }) => `Only a destroyed ship counts as a kill, and ${bold(ship)} is not destroyed.`,
  "killer-not-enemy": ({ ship, killer }) =>
    `${bold(killer)} is no enemy of ${bold(ship)} in this battle. Credit a ship of the other side, or nobody.`,
  "nothing-to-confirm": ({ number }) =>
    `Nothing is reported for battle ${number}: \`/battle report\` gives its result.`,
  "already-agreed": ({ number, waitingFor }) =>
    `Your side has already had its say on battle ${number}: it waits for ${names(waitingFor)}.`,
  "report-replaced": ({ number }) =>
    `That report of battle ${number} has been replaced, so nothing changed: read the new one, then answer it.`,
  "report-pending": ({ number }) => `Battle ${number} has a report waiting: confirm or dispute that first.`,
  "no-question": () => "No question is waiting for your answer: `/status` shows what is.",
  "no-such-option": ({ option, options }) =>
    `${quoted(option)} is not a choice here: pick ${names(options.slice(0, 25), "or")}.`,
  "date-replaced": ({ number }) =>
    `Another date has been proposed for battle ${number} since: \`/battle show\` has it.`,
  "date-named": ({ number }) =>
    `Your side has already agreed to that date for battle ${number}: \`/battle when\` proposes another.`,
  "cannot-postpone": ({ number, why }) =>
    ({
      game: "In this game nothing can go on beside a battle, so none can be postponed: `/battle when` agrees a later date for it.",
      "house-rule": `The house rule \`postpone_turns\` is 0, so battle ${number} cannot be postponed: \`/battle when\` agrees a date for it.`,
      already: `Battle ${number} has been postponed once, which is the limit: play it, calculate it, or agree a date with \`/battle when\`.`,
      "last-turn": `This is the last turn, and the campaign cannot end without battle ${number}: play it, calculate it, or agree a date with \`/battle when\`.`,
    })[why],
  "turn-is-past": ({ last, turn }) =>
    `Turn ${last} is already over: give ${turn} to make this turn the last, a later one, or 0 for no limit.`,
  "no-such-rule": ({ name, rules }) => `There is no house rule ${quoted(name)}: use ${listOf(rules.map(code), "or")}.`,
  "no-such-fact": ({ key, near }) =>
    `There is no fact ${quoted(key)}: ${near.length > 0 ? `try ${listOf(near.map(code), "or")}` : "`/ref show` lists them"}.`,
  "not-a-number": ({ text, least, most }) =>
    `${quoted(text)} is impossible here: give a whole number from ${figure(least)} to ${figure(most)}.`,
  "not-a-choice": ({ text, choices }) => `${quoted(text)} is impossible here: give ${names(choices, "or")}.`,
  "follows-from": ({ key, source }) => `${plain(key)} follows from ${code(source)}: set that instead.`,
  "use-command": ({ key, command }) =>
    `Changing ${plain(key)} that way takes more than one fact: use ${code(`/${command}`)}.`,
};
