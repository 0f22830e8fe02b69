import type { NumberRefusal } from "../../intake/numbers/refusals.ts";
import { code, figure, quoted } from "../text.ts";
import type { Wording } from "../wording.ts";

export const NUMBER_REFUSALS: Wording<NumberRefusal> = {
  "bad-dice": ({ text, mostDice, mostSides }) =>
    `I cannot roll ${quoted(text)}: write dice as \`2d6\`, \`4d6+2\` or \`2d8+1d6\`, with up to ${mostDice} dice of up to ${figure(mostSides)} sides.`,
  "dice-not-joined": ({ text }) =>
    `${quoted(text)} has two numbers with only a space between them, so I rolled nothing. Join them with \`+\` or \`-\`, as in \`2d6+3\`, or send each roll by itself.`,
  "nothing-to-add-to": ({ key, text }) =>
    `${quoted(text)} adds or subtracts, and ${code(key)} holds no number now. Give the new value without a sign.`,
};
