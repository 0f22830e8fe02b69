import type { Action } from "../../engine/decide.ts";
import { type Entry, entriesAfter } from "../../store/overrides.ts";
import type { Amendment, JournalAction } from "../journal-actions.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";

export const journalActionOf = (entry: Entry): JournalAction => entry.action as JournalAction;

const amendmentsIn = <Kind extends Amendment["kind"]>(
  entries: readonly Entry[],
  kind: Kind,
): Extract<Amendment, { kind: Kind }>[] =>
  entries.map(journalActionOf).filter((action): action is Extract<Amendment, { kind: Kind }> => action.kind === kind);

export const takenBackIn = (entries: readonly Entry[]): Set<number> =>
  new Set(amendmentsIn(entries, "take-back").flatMap(({ dropped }) => dropped));

/** The journal is never rewritten. This is what it amounts to, once undos and corrected reports are applied. */
export function standingAfter({ service, id }: LoadedCampaign, after: number): Entry[] {
  const all = entriesAfter(service.db, id, after);
  const takenBack = takenBackIn(all);
  const left = all.filter((entry) => !takenBack.has(entry.id));
  const corrections = amendmentsIn(left, "re-report");
  const dropped = new Set(corrections.flatMap((correction) => correction.dropped));
  const verdicts = new Map<number, Action>(corrections.map(({ replaces, verdict }) => [replaces, verdict]));
  return left
    .filter((entry) => !dropped.has(entry.id))
    .map((entry) => ({ ...entry, action: verdicts.get(entry.id) ?? entry.action }));
}
