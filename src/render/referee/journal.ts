import type { Outcome } from "../../engine/battle.ts";
import { knowsSecretsOf, type Viewer } from "../../engine/view.ts";
import type { JournalAction } from "../../service/journal-actions.ts";
import { verdict } from "../battle.ts";
import { changeLine } from "../passages.ts";
import type { Presenter } from "../presenter.ts";
import { bold, clip, mention, moment, names, plain, shipRuns } from "../text.ts";
import { byWhen, scheduleWords, spanWords } from "../time/timetable.ts";

/** Who reads about an action. Whatever they may not know is left out. */
export interface Reader {
  viewer: Viewer;
  isAuthor: boolean;
  presenter: Presenter;
  /** The whole campaign is a file of the club's. */
  hasOwnFile: boolean;
  ownerOf(key: string): string | undefined;
  shipName(ship: unknown): string;
}

const inQuotes = (text: string): string => `“${plain(clip(text, 300))}”`;

const because = (reason: string | null): string => (reason ? `. Reason: ${inQuotes(reason)}` : "");

/** For a game that does not spell its orders: their parts, in order. */
const partsOf = (order: unknown): string =>
  typeof order === "object" && order !== null
    ? Object.values(order).map(partsOf).filter(Boolean).join(" ")
    : String(order ?? "");

function orderWords(action: Extract<JournalAction, { kind: "orders" }>, { viewer, presenter }: Reader): string {
  const house = bold(action.house);
  if (!knowsSecretsOf(viewer, action.house)) return `gave orders for ${house}`;
  if (action.orders.length === 0) return `submitted the orders of ${house}`;
  const orders = action.orders.map((order) => plain(presenter.spell?.(order) ?? partsOf(order)));
  return `gave orders for ${house}${action.submit ? ", and submitted" : ""}: ${orders.join("; ")}`;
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
export function describeAction(action: JournalAction, reader: Reader): string {
  const { viewer, isAuthor } = reader;
  const ships = (house: string, list: readonly string[]): string =>
    knowsSecretsOf(viewer, house) ? plain(shipRuns(list)) : "";
  switch (action.kind) {
    case "orders":
      return orderWords(action, reader);
    case "unsubmit":
      return `unsealed the orders of ${bold(action.house)}`;
    case "clear":
      return `cleared the orders of ${bold(action.house)}`;
    case "undo":
      return `took back the last orders of ${bold(action.house)}`;
    case "pact":
      return knowsSecretsOf(viewer, action.house)
        ? `had ${bold(action.house)} ${action.says} a pact with ${bold(action.other)}`
        : `spoke for ${bold(action.house)}`;
    case "style":
      return `set the ${action.trait} of ${bold(action.house)} to ${bold(action.text)}`;
    case "set":
      return setWords(action, reader);
    case "house-rule":
      return `set the house rule ${bold(action.name)} to ${bold(action.value)}`;
    case "tables":
      return reader.hasOwnFile ? "replaced the campaign's file" : "replaced the house tables";
    case "backdrop":
      return action.hash === null ? "removed the map's picture" : "set the map's picture";
    case "dice":
      if (viewer.kind !== "referee" && !isAuthor) return "changed the entered dice";
      return action.faces.length > 0
        ? `entered ${action.faces.join(", ")} for ${bold(action.roll)}`
        : `withdrew the faces entered for ${bold(action.roll)}`;
    case "reveal":
      return "moved the turn on without waiting";
    case "report":
      return `reported battle ${action.battle}: ${outcomeWords(action.outcome, reader)}`;
    case "confirm":
      return `let the report of battle ${action.battle} stand`;
    case "auto":
      return `had battle ${action.battle} calculated`;
    case "date":
      return `set battle ${action.battle} for ${moment(action.at)}`;
    case "postpone":
      return `${action.by === null ? "postponed" : "asked to postpone"} battle ${action.battle}`;
    case "draw":
      return `made overdue battle ${action.battle} a draw`;
    case "create-battle":
      return `created a battle of ${names(action.houses)}${viewer.kind === "referee" ? ` in ${plain(action.place)}` : ""}`;
    case "cancel-battle":
      return `cancelled battle ${action.battle}`;
    case "re-report":
      return action.verdict.kind === "report"
        ? `corrected battle ${action.number}: ${outcomeWords(action.verdict.outcome, reader)}${because(action.reason)}`
        : `${action.verdict.kind === "set" ? "reopened" : "cancelled"} battle ${action.number}${because(action.reason)}`;
    case "add-ships": {
      const added = ships(action.house, action.ships.map(reader.shipName));
      return added ? `added ${added} to ${bold(action.house)}` : `changed the forces of ${bold(action.house)}`;
    }
    case "remove-ships": {
      const removed = ships(action.house, action.names);
      return removed ? `removed ${removed} from ${bold(action.house)}` : `changed the forces of ${bold(action.house)}`;
    }
    case "announce":
      return `announced ${inQuotes(action.text)}`;
    case "whisper":
      return knowsSecretsOf(viewer, action.house) || isAuthor
        ? `whispered to ${bold(action.house)}: ${inQuotes(action.text)}`
        : "whispered to a house";
    case "end":
      return "ended the campaign";
    case "rewind":
      return `rewound the campaign to turn ${action.turn}`;
    case "take-back":
      // Whoever takes a thing back need not have done it.
      return `took back an override (${describeAction(action.deed, { ...reader, isAuthor: false })})`;
    case "peek":
      return "looked at every house's secrets";
    case "hindsight":
      return `saw what other houses had ordered, and then reopened the orders while playing ${bold(action.house)}`;
    case "seated-after-secrets":
      return `took the seat of ${bold(action.house)} after every house's secrets were open to them`;
    case "export":
      return "exported the campaign";
    case "import":
      return "imported the campaign from a file";
    case "add-house":
      return `entered the house ${bold(action.house)}`;
    case "remove-house":
      return `struck off the house ${bold(action.house)}`;
    case "computer":
      return `handed ${bold(action.house)} to the computer`;
    case "seat":
      return action.to
        ? `gave ${bold(action.house)} to ${mention(action.to)}`
        : `emptied the seat of ${bold(action.house)}`;
    case "team-joined":
      return `joined the team of ${bold(action.house)}`;
    case "team-left":
      return `took ${mention(action.userId)} out of the team of ${bold(action.house)}`;
    case "referee-added":
      return `made ${mention(action.userId)} a referee`;
    case "referee-removed":
      return `removed ${mention(action.userId)} as referee`;
    case "deadline":
      return deadlineWords(action);
    case "extend":
      return `extended the deadline${action.battle ? ` of battle ${action.battle}` : ""} by ${spanWords(action.ms)}`;
    case "pause":
      return "paused the campaign";
    case "resume":
      return "resumed the campaign";
    default: {
      // Actions that the log does not list, and whatever an imported journal may hold.
      const kind:
        | "fleet"
        | "start"
        | "dispute"
        | "concede"
        | "answer"
        | "new"
        | "move"
        | "forget"
        | "end-date"
        | "stand-in" = action.kind;
      return `made another change (${plain(kind)})`;
    }
  }
}
