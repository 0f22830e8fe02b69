import type { Receipt } from "../engine/orders.ts";
import { seatStep } from "./next-step.ts";
import type { Button, Post, Stamp } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import { heading } from "./scene.ts";
import { plain } from "./text.ts";
import { hasOrdersDue } from "./time/calendar.ts";
import { ordersDueLines, type Timetable } from "./time/timetable.ts";

export interface ReceiptNotice {
  kind: "receipt";
  rules: string;
  stamp: Stamp;
  receipt: Receipt;
  playsSeveral: boolean;
  timetable?: Timetable;
  /** It answers new orders or a seal, and so may leave out the standing orders and the working. */
  isBrief?: boolean;
}

function stateLines({ submitted, unsealed, blank, phase, turn, lacks }: Receipt, { absence }: Presenter): string[] {
  if (turn === 0 || lacks.length > 0 || phase === "battles" || phase === "over") return [];
  if (submitted) return ["🔒 **Submitted.**"];
  if (unsealed) return ["🔓 **Your orders are open again:** submit them once more."];
  if (blank && absence) return [`📝 **No order is saved for this turn.** ${absence}`];
  return ["📝 **Saved, not yet submitted.** If the turn is revealed without you, these orders are played."];
}

export function receiptPost(notice: ReceiptNotice, presenter: Presenter): Post {
  const { receipt, stamp, playsSeveral, timetable, isBrief } = notice;
  const isShort = !!isBrief && receipt.phase === "orders";
  const changes = isShort ? presenter.brief?.changes?.(receipt.review) : undefined;
  const sections = presenter.receipt(changes ? { ...receipt, review: changes } : receipt, isShort);
  const isCut = isShort && JSON.stringify(sections) !== JSON.stringify(presenter.receipt(receipt));
  const all: Button[] = isCut
    ? [{ label: "All orders", command: "panel list", stamp: { ...stamp, turn: receipt.turn } }]
    : [];
  const { campaignName, house, turn, submitted } = receipt;
  const step = seatStep(
    { ...receipt, waitsForDeadline: !!receipt.revealsAtDeadline && hasOrdersDue(timetable) },
    stamp,
    presenter,
  );
  const other: Button[] = playsSeveral ? [{ label: "Switch campaign", command: "campaign list" }] : [];
  const title = heading(
    campaignName,
    plain(house),
    turn === 0 || receipt.lacks.length > 0 ? "Setup" : `Turn ${turn} orders`,
  );
  return {
    cards: [
      {
        title,
        lines: [
          ...stateLines(receipt, presenter),
          ...(changes ? ["🔁 Your standing orders go on."] : []),
          ...(receipt.lacks.length > 0 || (submitted && !receipt.revealsAtDeadline)
            ? []
            : ordersDueLines(timetable, turn)),
        ],
        sections,
        closing: step.line,
        tone: submitted ? "good" : "secret",
      },
    ],
    controls: [[...step.buttons, ...all, ...other]],
  };
}
