import { byKind } from "../../../engine/kinds.ts";
import { shipRuns } from "../../../render/text.ts";
import { isInstallation } from "../rules/figures.ts";
import { formatDuty, type Order, type OrderOf, type Ware } from "../rules/order.ts";

function wareText(ware: Ware, count: number): string {
  if (ware.kind === "crew") return `crews piloting ${ware.piloting} gunnery ${ware.gunnery}`;
  if (ware.kind === "ship") return ware.class;
  return count > 1 && isInstallation(ware.kind) && ware.kind !== "mines" ? `${ware.kind}s` : ware.kind;
}

function spellTrade({ ware, count, squadron }: OrderOf<"buy" | "outfit">): string {
  const who = ware.kind === "luck" ? ware.ship : squadron;
  return `${who ? `${who}: ` : ""}${count < 0 ? "sell" : "buy"} ${Math.abs(count)} ${wareText(ware, Math.abs(count))}`;
}

/** As its author could have written it. Not yet escaped. */
export const spell = byKind<Order, string>({
  assign: ({ ships, mission, stance }) => `${shipRuns(ships)}: ${mission ? formatDuty({ mission, stance }) : stance}`,
  buy: (order) => `${spellTrade(order)}${order.depot ? ` at ${order.depot}` : ""}`,
  outfit: spellTrade,
  capital: ({ hex }) => `capital ${hex}`,
  style: ({ trait, text }) => `${trait === "title" ? "name" : trait} ${text}`,
  crew: ({ ship, from }) => `crew ${ship} with ${from}`,
  form: ({ ships, element }) => `${shipRuns(ships)}: form ${element}`,
  join: ({ ships, unit }) => `${shipRuns(ships)}: join ${unit}`,
  share({ hex, house, claim }) {
    const forces = claim?.forces.map((force) => `${force.ships} ${force.house} ships`) ?? [];
    const said = claim && [claim.contents, ...(claim.owner ? [`held by ${claim.owner}`] : []), ...forces].join(", ");
    return `share ${hex} with ${house}${said ? ` as ${said}` : ""}`;
  },
  waive: ({ battle }) => `waive salvage${battle === null ? "" : ` battle ${battle}`}`,
});
