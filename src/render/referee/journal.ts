import type { Outcome } from "../../engine/battle.ts";
import type { Action } from "../../engine/decide.ts";
import type { FactChange } from "../../engine/events.ts";
import { knowsSecretsOf, type Viewer } from "../../engine/view.ts";
import { verdict } from "../battle.ts";
import { changeLine } from "../passages.ts";
import type { Presenter } from "../presenter.ts";
import type { RefereeChange, SeatChange } from "../seats/posts.ts";
import { bold, clip, mention, names, plain, shipRuns } from "../text.ts";
import type { TimeChange } from "../time/posts.ts";
import { byWhen, scheduleWords, spanWords } from "../time/timetable.ts";

/** What the log needs to know of a `set`, and could not work out later. */
export interface SetNote {
  was: FactChange["from"];
  /** What the channel was told, if the fact was public. */
  told: FactChange[] | null;
}

/** Changes what earlier entries of the journal count for. `dropped` and `replaces` are their ids. */
export type Amendment =
  | { kind: "take-back"; journalAction: JournalAction; dropped: number[] }
  | {
      kind: "re-report";
      number: number;
      turn: number;
      reason: string | null;
      verdict: Action;
      replaces: number;
      dropped: number[];
    };

/** What an entry of the journal can hold, as far as the log has words for it. */
export type JournalAction =
  | Exclude<Action, { kind: "set" }>
  | (Extract<Action, { kind: "set" }> & Partial<SetNote>)
  | Amendment
  | TimeChange
  | SeatChange
  | RefereeChange
  | { kind: "rewind"; turn: number }
  | { kind: "dice"; roll: string; faces: number[] }
  | { kind: "announce"; text: string }
  | { kind: "computer"; house: string }
  | { kind: "peek" | "export" | "import" };

/** Who reads about an action. Whatever they may not know is left out. */
export interface Reader {
  viewer: Viewer;
  isAuthor: boolean;
  presenter: Presenter;
  ownerOf(key: string): string | undefined;
  shipName(ship: unknown): string;
}

export const isOrderAction = ({ kind }: JournalAction): boolean =>
  ["orders", "unsubmit", "clear", "undo"].includes(kind);

const inQuotes = (text: string): string => `“${plain(clip(text, 300))}”`;

const because = (reason: string | null): string => (reason ? `. Reason: ${inQuotes(reason)}` : "");

/** For a game that does not spell its orders: their parts, in order. */
const partsOf = (order: unknown): string =>
  typeof order === "object" && order !== null
    ? Object.values(order).map(partsOf).filter(Boolean).join(" ")
    : String(order ?? "");

function orderWords(journalAction: Extract<JournalAction, { kind: "orders" }>, { viewer, presenter }: Reader): string {
  const house = bold(journalAction.house);
  if (!knowsSecretsOf(viewer, journalAction.house)) return `gave orders for ${house}`;
  if (journalAction.orders.length === 0) return `submitted the orders of ${house}`;
  const orders = journalAction.orders.map((order) => plain(presenter.spell?.(order) ?? partsOf(order)));
  return `gave orders for ${house}${journalAction.submit ? ", and submitted" : ""}: ${orders.join("; ")}`;
}

function setWords({ key, value, reason, was, told }: Extract<JournalAction, { kind: "set" }>, reader: Reader): string {
  const { viewer, isAuthor } = reader;
  const owner = reader.ownerOf(key);
  const seesAll = viewer.kind === "referee";
  // The reason for a hidden change may well spell out a secret.
  if (seesAll || (owner !== undefined && knowsSecretsOf(viewer, owner)))
    return `set ${changeLine({ key, from: was ?? null, to: value })}${told || seesAll || isAuthor ? because(reason) : ""}`;
  if (!told) return "changed a hidden fact";
  const own = told.find((change) => change.key === key);
  return `set ${own ? changeLine(own) : plain(key)}${because(reason)}`;
}

function outcomeWords({ winner, losses }: Outcome, { viewer }: Reader): string {
  const fates = losses
    .filter(({ house }) => knowsSecretsOf(viewer, house))
    .map(({ house, ship, destroyed, damage, drive }) => {
      const harm = [damage !== undefined && `damage ${damage}`, drive !== undefined && `drive ${drive}`];
      return plain(`${house}/${ship} ${destroyed ? "destroyed" : harm.filter(Boolean).join(" ")}`);
    });
  return [verdict(winner), ...fates].join("; ");
}

function deadlineWords({ when }: Extract<JournalAction, { kind: "deadline" }>): string {
  if (when.kind === "off") return "took the deadline away";
  return `made orders due ${when.kind === "once" ? byWhen(when.at) : scheduleWords(when)}`;
}

/** Follows the name of whoever did it: "… rewound the campaign to turn 2". */
export function describeAction(journalAction: JournalAction, reader: Reader): string {
  const { viewer, isAuthor } = reader;
  const ships = (house: string, list: readonly string[]): string =>
    knowsSecretsOf(viewer, house) ? plain(shipRuns(list)) : "";
  switch (journalAction.kind) {
    case "orders":
      return orderWords(journalAction, reader);
    case "unsubmit":
      return `unsealed the orders of ${bold(journalAction.house)}`;
    case "clear":
      return `cleared the orders of ${bold(journalAction.house)}`;
    case "undo":
      return `took back the last orders of ${bold(journalAction.house)}`;
    case "set":
      return setWords(journalAction, reader);
    case "house-rule":
      return `set the house rule ${bold(journalAction.name)} to ${bold(journalAction.value)}`;
    case "tables":
      return "replaced the house tables";
    case "dice":
      if (viewer.kind !== "referee" && !isAuthor) return "changed the entered dice";
      return journalAction.faces.length > 0
        ? `entered ${journalAction.faces.join(", ")} for ${bold(journalAction.roll)}`
        : `withdrew the faces entered for ${bold(journalAction.roll)}`;
    case "reveal":
      return "moved the turn on without waiting";
    case "report":
      return `reported battle ${journalAction.battle}: ${outcomeWords(journalAction.outcome, reader)}`;
    case "confirm":
      return `let the report of battle ${journalAction.battle} stand`;
    case "auto":
      return `had battle ${journalAction.battle} calculated`;
    case "create-battle":
      return `created a battle of ${names(journalAction.houses)}${viewer.kind === "referee" ? ` in ${plain(journalAction.place)}` : ""}`;
    case "cancel-battle":
      return `cancelled battle ${journalAction.battle}`;
    case "re-report":
      return journalAction.verdict.kind === "report"
        ? `corrected battle ${journalAction.number}: ${outcomeWords(journalAction.verdict.outcome, reader)}${because(journalAction.reason)}`
        : `${journalAction.verdict.kind === "set" ? "reopened" : "cancelled"} battle ${journalAction.number}${because(journalAction.reason)}`;
    case "add-ships": {
      const added = ships(journalAction.house, journalAction.ships.map(reader.shipName));
      return added
        ? `added ${added} to ${bold(journalAction.house)}`
        : `changed the fleet of ${bold(journalAction.house)}`;
    }
    case "remove-ships": {
      const removed = ships(journalAction.house, journalAction.names);
      return removed
        ? `removed ${removed} from ${bold(journalAction.house)}`
        : `changed the fleet of ${bold(journalAction.house)}`;
    }
    case "announce":
      return `announced ${inQuotes(journalAction.text)}`;
    case "whisper":
      return knowsSecretsOf(viewer, journalAction.house) || isAuthor
        ? `whispered to ${bold(journalAction.house)}: ${inQuotes(journalAction.text)}`
        : "whispered to a house";
    case "end":
      return "ended the campaign";
    case "rewind":
      return `rewound the campaign to turn ${journalAction.turn}`;
    case "take-back":
      // Whoever takes a thing back need not have done it.
      return `took back an override (${describeAction(journalAction.journalAction, { ...reader, isAuthor: false })})`;
    case "peek":
      return "looked at every house's secrets";
    case "export":
      return "exported the campaign";
    case "import":
      return "imported the campaign from a file";
    case "add-house":
      return `entered the house ${bold(journalAction.house)}`;
    case "remove-house":
      return `struck off the house ${bold(journalAction.house)}`;
    case "computer":
      return `handed ${bold(journalAction.house)} to the computer`;
    case "seat":
      return journalAction.to
        ? `gave ${bold(journalAction.house)} to ${mention(journalAction.to)}`
        : `emptied the seat of ${bold(journalAction.house)}`;
    case "referee-added":
      return `made ${mention(journalAction.userId)} a referee`;
    case "referee-removed":
      return `removed ${mention(journalAction.userId)} as referee`;
    case "deadline":
      return deadlineWords(journalAction);
    case "extend":
      return `extended the deadline${journalAction.battle ? ` of battle ${journalAction.battle}` : ""} by ${spanWords(journalAction.ms)}`;
    case "pause":
      return "paused the campaign";
    case "resume":
      return "resumed the campaign";
    default:
      // Its kind alone, as nothing here knows which of its parts are secret.
      return `made another change (${plain(journalAction.kind)})`;
  }
}
