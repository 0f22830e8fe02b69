import { refuse } from "./refusals.ts";
import type { ReceiptLine, Vocabulary } from "./vocabulary.ts";

/** The most that one of the bot's cards holds. */
const MAX_LINE = 4096;

/** `@Sealed Orders` or `/orders text:`, with which people address the bot even in its DM. */
const ADDRESS =
  /^[ \t]*(?:(?:<@[!&]?(\d+)>|@(?:bot|sealed ?orders)(?:#\d{4})?(?!\w))[ ,:]*)?(?:(?:<\/orders:\d+>|[/!]orders\b)(?: *text ?:)?)?/i;

const TITLE = /^.+ · .+ · (?:Turn (\d+) orders|Setup)$/;
/** What every game's receipt says around its orders. */
const NOTES =
  /^(?:Warnings$|Your standing orders go on\.$|Submitted\.$|Your orders are open again: |No order is saved for this turn\.|Saved, not yet submitted\.|(?:Orders are|This was) due |The campaign is paused: )/;
/** Who an order is for, as a receipt prints it. */
const PRINTED = /^\*\*(.+?)\*\*: /;
/** The last line. People go on typing straight after it. */
const CLOSING =
  /^(?:Give your orders, then submit them(?:\. They stay secret until (?:every house has|the deadline))?|Sealed until the deadline\. You can change them until then|Sealed\. Waiting for [^:;]+|(?:Yours were the last:|You are ready\. The referee|Orders open again when|Send me your .{1,40} sheet) [^.]+)\./;
/** A selection with the mouse takes in the buttons' labels too, and `Submit` among them must not seal. */
const BUTTONS =
  /^(?:(?:My pad\s+)?Give orders\s+Submit\s+Map|Unsubmit\s+Map|(?:(?:(?:Deploy|Buy supplies|Choose home)\s+)?Change [^\n]{1,40}?|Choose home)\s+Status\s+Map|Choose \w+\s+Change fleet\s+Map)(?:\s+All orders)?(?:\s+Answer)?(?:\s+Battle \d+)*(?:\s+Switch campaign)?[ \t]*$/gm;

function receiptLine(line: string): ReceiptLine {
  const unescaped = (text: string): string => text.replace(/\\([\\*_~`|<>[\]#+.-])/g, "$1");
  const bare = line
    .replace(/\\.|\*\*|__/g, (mark) => (mark.startsWith("\\") ? mark : ""))
    .replace(/^(?:[\s>]|\ufe0f|-#|:\w+:|\p{Extended_Pictographic})+/u, "");
  return { text: unescaped(line.trim()), bare: unescaped(bare.trim()) };
}

/** An order with no remark after it may still have escapes. Without any, its stars may be part of a name. */
const withoutBold = (typed: string, { text }: ReceiptLine): string =>
  typed.includes("\\") && PRINTED.test(text) ? text.replace(PRINTED, "$1: ") : typed;

function withoutReceipt({ receipt, turn }: Vocabulary<unknown>, lines: readonly string[]): string[] {
  if (!receipt) return [...lines];
  let section: "done" | "warnings" | undefined;
  return lines.map((typed, at) => {
    if (typed.length > MAX_LINE) return typed;
    const line = receiptLine(typed);
    const [title, said] = TITLE.exec(line.bare) ?? [];
    if (said !== undefined && Number(said) !== turn) refuse({ kind: "wrong-turn", said: Number(said), turn });
    // Anywhere but over what was done, `Done` seals.
    if (line.bare === "Done" && receipt.done.test((lines[at + 1] ?? "").slice(0, MAX_LINE))) section = "done";
    else if (line.bare === "Warnings") section = "warnings";
    else if (!(section === "done" ? receipt.done : /^[\s>]*(?:⚠|:warning:)/).test(typed)) section = undefined;
    if (CLOSING.test(line.bare)) return line.bare.replace(CLOSING, "");
    const orders = receipt.ordersIn(line);
    if (section === "done") return "";
    return orders ?? (section || title || NOTES.test(line.bare) ? "" : withoutBold(typed, line));
  });
}

/** A message without what its author pasted or put around the orders: the bot's address, and its own receipt's notes. */
export function ordersAlone(vocabulary: Vocabulary<unknown>, message: string): string {
  const [address = "", userId] = ADDRESS.exec(message) ?? [];
  const rest = message.slice(address.length);
  const isName =
    address.trim() === "" ||
    vocabulary.players.some((player) => player.userId === userId) ||
    vocabulary.ships.some(({ name, squadron, element }) =>
      [name, squadron, element].some(
        (each) => each && /^[<@/!]/.test(each) && message.trimStart().toLowerCase().startsWith(each.toLowerCase()),
      ),
    );
  const text = isName ? message : rest;
  // Every receipt has one of these, and most orders have none.
  if (!/[($\P{ASCII}]|__|\\/u.test(text)) return text;
  return withoutReceipt(vocabulary, text.replace(BUTTONS, "").split(/\r?\n/)).join("\n");
}
