import type { DataRefusal } from "../../service/data/refusals.ts";
import { clip, code, figure, quoted } from "../text.ts";
import type { Wording } from "../wording.ts";

const AGAIN = "Use the file just as `/campaign export` gave it, or export again.";

export const DATA_REFUSALS: Wording<DataRefusal> = {
  "no-file": () => "That needs `file`: attach what `/campaign export` gave.",
  "not-an-export": () => `That file is not a Sealed Orders export, which is a .json or .json.gz file. ${AGAIN}`,
  "cut-short": () => `That export is cut short or damaged, and cannot be read. ${AGAIN}`,
  "unpacks-too-big": ({ megabytes }) =>
    `That file unpacks to over ${figure(megabytes)} MB, which no export does. ${AGAIN}`,
  "newer-format": ({ version, known }) =>
    `That export is in format ${version}, and I read up to format ${known}. Ask whoever hosts me to upgrade.`,
  "unknown-game": ({ rules }) =>
    `That campaign is of ${quoted(rules)}, a game that I lack. Ask whoever hosts me to upgrade.`,
  edited: () =>
    `That export has been edited or damaged: it does not match its checksum. ${AGAIN} After the import, \`/ref set\` can change it.`,
  "bad-part": ({ part }) => `That export is damaged at ${code(clip(part, 100))}. ${AGAIN}`,
  unplayable: () => `That export does not hang together: I tried it out, and could not show it or play on. ${AGAIN}`,
  "too-heavy": () =>
    "Checking that export took more time or memory than I allow. Try again later, and tell whoever hosts me if it goes on.",
  "too-big-to-send": () =>
    "This campaign is too large for a Discord upload, even compressed. Whoever hosts me can copy it with `sealed-orders backup`.",
  "export-is-secret": () =>
    "A running campaign's export holds every house's secrets, so only the referee can have it. `/fleet show` and `/ledger` give you your own data.",
  "not-a-member": () => "Only this campaign's players and referees can export it: ask one of them.",
  "no-books": ({ game }) => `${game} keeps no accounts. \`/standings\` charts how it has gone.`,
  "no-books-yet": () => "No turn's books that you may see have closed yet. Ask again when a turn has ended.",
};
