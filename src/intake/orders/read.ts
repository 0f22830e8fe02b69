import { attempt, type Result } from "../../engine/refusal.ts";
import { assign } from "./assign.ts";
import { readFixed } from "./fixed.ts";
import { readOrSuggest } from "./near-miss.ts";
import { ordersAlone } from "./pasted.ts";
import { UNITS } from "./picks.ts";
import { type Clause, type Reader, readerAfter, readerOf, respelled } from "./reader.ts";
import { refuse } from "./refusals.ts";
import { MAX_ORDERS, readSentence, trimmed } from "./sentence.ts";
import { has, isOnly, nameAs, numberOf, type Scanned, scan, type Term } from "./terms.ts";
import { linesOf, MAX_MESSAGE_LENGTH, type Span } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { COMMAND_WORDS, type CommandWord, GLUE } from "./words.ts";

export type { CommandWord };

export type Reading<Order> =
  { kind: "orders"; orders: Order[]; submit: boolean } | { kind: "command"; word: CommandWord } | { kind: "chat" };

const termsOf = (reader: Reader, span: Span): Scanned => scan(span, reader.lexicons(), reader.grammar.place);

/** Takes out `turn 3` and `T3`, once they are checked: last turn's list is easily pasted again. */
function withoutTurn({ vocabulary }: Reader, terms: readonly Term[]): Term[] {
  return terms.filter((term, at) => {
    if (isOnly(term, "number") && has(terms[at - 1], "turn")) return false;
    const short =
      isOnly(term, "place") && !vocabulary.grammar.places.named?.find(term.text)
        ? /^t(\d{1,4})$/i.exec(term.text)
        : null;
    const said = short ? Number(short[1]) : has(term, "turn") ? numberOf(terms[at + 1]) : undefined;
    if (said !== undefined && said !== vocabulary.turn) refuse({ kind: "wrong-turn", said, turn: vocabulary.turn });
    return said === undefined;
  });
}

/** Takes off a closing `submit`. Its synonyms are common words, and must stand apart from the order. */
function withoutSubmit(terms: readonly Term[]): { terms: Term[]; submit: boolean } {
  let end = terms.length;
  for (let at = end - 1; at >= 0; at--) {
    const term = terms[at];
    if (isOnly(term, ...GLUE)) continue;
    const standsApart = at === 0 || isOnly(terms[at - 1], "comma", "stop", "and", "dash", "submit", "filler");
    const seals = isOnly(term, "submit")
      ? standsApart || nameAs(term, "submit") === "submit"
      : terms.length === 1 && has(term, "submit");
    if (!seals) break;
    end = at;
  }
  return { terms: trimmed(terms.slice(0, end)), submit: end < terms.length };
}

function commandIn(terms: readonly Term[]): CommandWord | undefined {
  const [term, other] = terms.filter(
    (each) => has(each, "command") || !(isOnly(each, ...GLUE) || has(each, "show", "question")),
  );
  if (terms.length === 1 && has(terms[0], "question")) return "help";
  return other ? undefined : COMMAND_WORDS.find((word) => word === nameAs(term, "command"));
}

/** `Espan's orders for turn 3:` leaves nothing but the author's house and some glue. */
const isHeading = ({ vocabulary }: Reader, terms: readonly Term[]): boolean =>
  terms.every((term) => isOnly(term, ...GLUE) || (isOnly(term, "house") && nameAs(term, "house") === vocabulary.house));

function readMessage<Order>(first: Reader, vocabulary: Vocabulary<Order>, message: string): Reading<Order> {
  if (message.length > MAX_MESSAGE_LENGTH) refuse({ kind: "too-long", limit: MAX_MESSAGE_LENGTH });
  const clauses: Clause[] = [];
  const commands: CommandWord[] = [];
  /** A name and a colon alone on a line, whose order may be on the next. */
  let waiting: Term[] = [];
  let submit = false;
  let reader = first;

  function keep(...read: Clause[]): void {
    const fleet = reader.vocabulary.ships;
    for (const said of read) {
      const clause = respelled(reader, said);
      clauses.push(fleet === vocabulary.ships ? clause : { ...clause, fleet });
      reader = readerAfter(reader, clause);
    }
  }

  /** Says whether the rest of the line is a comment. */
  function readFree(span: Span): boolean {
    reader.roster.spendOn(span.text);
    const scanned = termsOf(reader, span);
    const said = trimmed(withoutTurn(reader, scanned.terms));
    const command = commandIn(said);
    const closing = withoutSubmit(command ? [] : said);
    if (command) commands.push(command);
    submit ||= closing.submit;
    if (isHeading(reader, closing.terms)) return scanned.commented;
    const isOpen =
      has(scanned.terms.at(-1), "colon") && waiting.length === 0 && !said.some((term) => isOnly(term, "verb"));
    if (isOpen) waiting = [...closing.terms, ...scanned.terms.slice(-1)];
    else readWaiting(closing.terms);
    return scanned.commented;
  }

  function readWaiting(terms: readonly Term[] = []): void {
    // Two lines are one order only if the second names no ships before its verb.
    const sentences = has(terms[0], "verb") ? [[...waiting, ...terms]] : [waiting, terms];
    waiting = [];
    for (const sentence of sentences) if (sentence.length > 0) keep(...readSentence(reader, message, sentence));
  }

  for (const spans of linesOf(message)) {
    let inComment = false;
    for (const span of spans) {
      const text = span.text.trim();
      const isSubmit = text.toLowerCase() === "submit";
      const clause = text === "" || isSubmit ? undefined : readFixed(reader, text);
      if (inComment && (clause || isSubmit)) refuse({ kind: "order-in-comment", line: text });
      if (clause && waiting.length > 0) readWaiting();
      if (clause) keep(clause);
      else if (isSubmit) submit = true;
      else if (text !== "" && !inComment) inComment = readFree(span);
      if (clauses.length > MAX_ORDERS) refuse({ kind: "too-many-orders", limit: MAX_ORDERS });
    }
  }

  readWaiting();
  const [word] = commands;
  const hasOrders = clauses.length > 0 || submit;
  if (word && (hasOrders || commands.length > 1)) refuse({ kind: "command-among-orders", word });
  if (word) return { kind: "command", word };
  return hasOrders ? { kind: "orders", orders: assign(reader, vocabulary, clauses), submit } : { kind: "chat" };
}

/** Whether a message that could not be read was meant as orders at all. */
function speaksOfOrders(reader: Reader, message: string): boolean {
  for (const spans of linesOf(message)) {
    for (const span of spans) {
      const { terms } = termsOf(reader, span);
      if (terms.some((term) => has(term, "verb", "place", "command", ...UNITS) || nameAs(term, "submit") === "submit"))
        return true;
    }
  }
  return false;
}

/** The most that Discord lets anyone type. */
const MAX_CHAT_LENGTH = 4000;
const MAY_BE_CHAT = ["unknown-word", "unknown-unit", "no-order", "no-fleet", "condition", "question"];

/** Reads a message whole or refuses it whole. Whether its orders can be carried out is for the rules to say. */
export function readOrders<Order>(written: string, vocabulary: Vocabulary<Order>): Result<Reading<Order>> {
  const alone = attempt(() => (written.length > MAX_MESSAGE_LENGTH ? written : ordersAlone(vocabulary, written)));
  if (!alone.ok) return alone;
  const text = alone.value;
  const reader = readerOf(vocabulary);
  const result = readOrSuggest(text, (message) => readMessage(reader, vocabulary, message));
  if (result.ok || "suggestion" in result.refusal || !MAY_BE_CHAT.includes(result.refusal.kind)) return result;
  return text.length > MAX_CHAT_LENGTH || speaksOfOrders(reader, text) ? result : { ok: true, value: { kind: "chat" } };
}
