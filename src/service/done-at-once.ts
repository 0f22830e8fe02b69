import type { SnapshotRow } from "../store/snapshots.ts";
import type { ChronicleJob } from "./chronicler.node.ts";
import type { LoadedCampaign } from "./loaded-campaign.ts";
import { journalActionOf, standingAfter } from "./overrides/journal.ts";

/** The orders that were carried out at once. They make no event, so only the journal has them. */
export function doneAtOnce(loaded: LoadedCampaign, snapshots: readonly SnapshotRow[]): ChronicleJob["done"] {
  const reveals = new Map(snapshots.map(({ turn, entry }) => [turn, entry]));
  let done: ChronicleJob["done"] = [];
  for (const entry of standingAfter(loaded, 0)) {
    const { id, turn } = entry;
    const action = journalActionOf(entry);
    if (action.kind === "rewind") done = done.filter((each) => each.turn <= action.turn);
    if (action.kind !== "orders") continue;
    const isAfterReveal = id > (reveals.get(turn) ?? id);
    for (const order of action.orders.filter((each) => loaded.game.ruleset.orders.isImmediate(each)))
      done.push({ turn, house: action.house, order, isAfterReveal });
  }
  return done;
}
