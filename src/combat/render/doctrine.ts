import type { Post } from "../../render/post.ts";
import { bold, names, plain } from "../../render/text.ts";
import type { Doctrine, Question, Reason } from "../rules/navy/doctrine.ts";

const REASONS: Record<Reason, string> = {
  "return-fire": "It returns fire.",
  "closest-equal": "That is the closest ship of its own class in range.",
  closest: "That is the closest enemy.",
  "only-enemy": "That is the only enemy left.",
  "highest-class": "Its side outnumbers the enemy and targets every ship without it, so it takes the highest class.",
};

function situationLine({ situation, attackers, fighters }: Doctrine): string {
  if (fighters) return "Fighters are treated as never fired on, and pick a target once any is within 24″.";
  if (situation === "not-fired-on") return "No ship still in the battle fired on it last turn.";
  return `Last turn it was fired on by ${names(attackers)}, of ${situation} class.`;
}

function questionLine(doctrine: Doctrine, { asks, choices }: Question): string {
  const ships = choices.flatMap(({ ship }) => ship ?? []);
  if (asks === "closest") return `**Which is closest:** ${names(ships, "or")}?`;
  return ships.length === 1
    ? `**Is ${names(ships)} in range?** It is class ${doctrine.class} too.`
    : `**Which class ${doctrine.class} ship in range is closest, if any:** ${names(ships, "or")}?`;
}

/** Plain text for a button or a menu. */
export const answerLabel = (choice: Question["choices"][number]): string => choice.ship ?? "None in range";

export function targetPost(doctrine: Doctrine): Post {
  const { ship, outcome, carrier } = doctrine;
  const ending =
    outcome.kind === "question"
      ? [questionLine(doctrine, outcome)]
      : [
          `Target: ${bold(outcome.target)}. ${REASONS[outcome.reason]}`,
          carrier
            ? "As a carrier it keeps its distance, and sends out fighters whenever it can."
            : "It moves into range if it must.",
        ];
  return { cards: [{ title: `Whom does ${plain(ship)} fire at?`, lines: [situationLine(doctrine), ...ending] }] };
}
