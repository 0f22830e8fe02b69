import { mayHear } from "../../engine/events.ts";
import type { Viewer } from "../../engine/view.ts";
import { writeCsv } from "../../intake/sheet/write.ts";
import { eventsOfTurn } from "../../store/history.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { refuse } from "./refusals.ts";

type Row = (string | number | null)[];

/** Every line of every closed turn's books that this viewer was told. An account's amounts add up to its balance. */
export function ledgerCsv({ service, id, game, world }: LoadedCampaign, viewer: Viewer): string {
  const { accounts } = game;
  if (!accounts) refuse({ kind: "no-books", game: game.presenter.title });
  const told = Array.from({ length: world.campaign.turn + 1 }, (_, turn) => eventsOfTurn(service.db, id, turn)).flat();
  const balances = new Map<string, number>();
  const rows: Row[] = [];
  for (const { turn, audience, event } of told) {
    if (event.kind !== "game" || !mayHear(viewer, audience)) continue;
    for (const { house, name, account } of accounts(event.event, typeof audience === "object" ? audience.houses : [])) {
      const key = JSON.stringify([house, name]);
      const carried = balances.get(key);
      const opening =
        account.opening === carried ? [] : [{ cause: "opening", amount: account.opening - (carried ?? 0) }];
      let balance = carried ?? 0;
      for (const { cause, amount } of [...opening, ...account.lines]) {
        balance += amount;
        rows.push([turn, house, name, cause, amount, balance]);
      }
      balances.set(key, balance);
    }
  }
  if (rows.length === 0) refuse({ kind: "no-books-yet" });
  return writeCsv([["turn", "house", "account", "entry", "amount", "balance"], ...rows]);
}
