import { balanceOf, enter } from "../../../../engine/ledger.ts";
import { outfitLeft } from "../fleet.ts";
import type { OrderOf } from "../order.ts";
import { bookValue, missilePoints } from "../prices.ts";
import { refuse } from "../refusals.ts";
import type { Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { shipNamed } from "../wing.ts";
import { checkLot, squadronFor } from "./buy.ts";

/** Before the start: at book value, from the second budget, and aboard at once. */
export function outfit({ campaign }: WingPlay, wing: Wing, order: OrderOf<"outfit">): void {
  const { ware, count } = order;
  if (campaign.turn > 0) refuse({ kind: "only-in-setup", what: "outfit" });
  if (ware.kind === "ship" || ware.kind === "crew") refuse({ kind: "from-the-sheet" });
  checkLot(order);
  const squadron = squadronFor(wing, order);
  const cost = bookValue(wing, ware, count, tablesOf(campaign));
  if (cost > outfitLeft(wing)) refuse({ kind: "over-outfit", cost, left: outfitLeft(wing) });
  const after = (held: number, more: number): number =>
    held + more < 0 ? refuse({ kind: "not-bought", most: held }) : held + more;

  if (ware.kind === "luck") {
    const { name: ship, crew } = shipNamed(wing, ware.ship);
    if (!crew) refuse({ kind: "no-crew", ship });
    crew.luck = after(crew.luck, count);
    if (crew.luck > crew.piloting)
      refuse({ kind: "luck-above-piloting", ship, luck: crew.luck, piloting: crew.piloting });
  } else if (ware.kind === "rp") {
    after(balanceOf(squadron.rp), count);
    enter(squadron.rp, "bought", count);
  } else if (ware.kind === "missiles") wing.stores.ammo = after(wing.stores.ammo, missilePoints(count));
  else wing.stores[ware.kind] = after(wing.stores[ware.kind], count);
  enter(wing.cash, ware.kind === "luck" ? "luck" : "bought", -cost);
}
