import type { Result } from "../../engine/refusal.ts";
import { misspelling, readOrSuggest } from "../orders/near-miss.ts";
import { isOnly, scan, type Term, textOf } from "../orders/terms.ts";
import { linesOf, MAX_MESSAGE_LENGTH } from "../orders/tokens.ts";
import { readFixed } from "./fixed.ts";
import { refuse } from "./refusals.ts";
import { type KnownForce, type MarkWords, type ReportContext, sceneOf } from "./report-context.ts";
import { type Heading, SentenceReading } from "./sentence.ts";
import { type Losses, Tally } from "./tally.ts";

const STEPS_A_LINE = 20;

function checkWords(scene: ReportContext, message: string, terms: readonly Term[]): void {
  const hedge = terms.find((term) => isOnly(term, "negation", "question"));
  if (hedge) refuse({ kind: "unsure", line: textOf(message, terms), word: hedge.text });
  const miss = misspelling(message, terms, scene.lexicons());
  if (!miss) return;
  const ships = [...new Set(scene.roster.ships.map((ship) => ship.name))];
  refuse({ kind: "unknown-word", word: miss.word, ships, edit: miss.edit });
}

function readReport(scene: ReportContext, message: string): Losses {
  if (message.length > MAX_MESSAGE_LENGTH) refuse({ kind: "too-long", limit: MAX_MESSAGE_LENGTH });
  const tally = new Tally();
  const heading: Heading = {};
  for (const spans of linesOf(message)) {
    let inComment = false;
    for (const span of spans) {
      scene.roster.spend(STEPS_A_LINE);
      // Under `Lost:`, `Dart 1 pilot killed` says more than it does alone.
      const fixed = heading.lost && /pilot/i.test(span.text) ? undefined : readFixed(scene, span.text);
      if (fixed && inComment) refuse({ kind: "unsure", line: span.text.trim(), word: "//" });
      if (fixed) {
        for (const fate of fixed.fates) tally.note(fixed.subject, fate);
        if (fixed.killer) tally.credit(fixed.subject, fixed.killer);
        if (!heading.owners?.includes(fixed.subject.house ?? "")) heading.owners = undefined;
      } else if (!inComment && span.text.trim() !== "") {
        scene.roster.spendOn(span.text);
        const { terms, commented } = scan(span, scene.lexicons());
        checkWords(scene, message, terms);
        new SentenceReading(scene, tally, terms, textOf(message, terms), heading).read();
        inComment = commented;
      }
    }
  }
  return tally.result();
}

/**
 * Reads what a battle cost. `reporter` is `null` for a referee, and `stakes` names what can be lost besides ships.
 * Whether the figures are possible is for the rules to say.
 */
export function readLosses(
  text: string,
  forces: readonly KnownForce[],
  reporter: string | null,
  stakes: string[],
  marks: readonly MarkWords[] = [],
): Result<Losses> {
  const scene = sceneOf(forces, reporter, stakes, marks);
  return readOrSuggest(text, (message) => readReport(scene, message));
}
