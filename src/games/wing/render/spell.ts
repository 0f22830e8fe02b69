import { shipRuns } from "../../../render/text.ts";
import { isInstallation } from "../rules/figures.ts";
import type { Order, Ware } from "../rules/order.ts";
import { formatDuty } from "../rules/order.ts";

function wareText(ware: Ware, count: number): string {
  if (ware.kind === "crew") return `crews piloting ${ware.piloting} gunnery ${ware.gunnery}`;
  if (ware.kind === "ship") return ware.class;
  return count > 1 && isInstallation(ware.kind) && ware.kind !== "mines" ? `${ware.kind}s` : ware.kind;
}

/** As its author could have written it. Not yet escaped. */
export function spell(order: Order): string {
  switch (order.kind) {
    case "assign":
      return `${shipRuns(order.ships)}: ${order.mission ? formatDuty({ mission: order.mission, stance: order.stance }) : order.stance}`;
    case "buy":
    case "outfit": {
      const who = order.ware.kind === "luck" ? order.ware.ship : order.squadron;
      const at = order.kind === "buy" && order.depot ? ` at ${order.depot}` : "";
      return `${who ? `${who}: ` : ""}${order.count < 0 ? "sell" : "buy"} ${Math.abs(order.count)} ${wareText(order.ware, Math.abs(order.count))}${at}`;
    }
    case "declare":
      return `${order.peace ? "peace with" : "war on"} ${order.house}`;
    case "capital":
      return `capital ${order.hex}`;
    case "style":
      return `${order.trait === "title" ? "name" : order.trait} ${order.text}`;
    case "crew":
      return `crew ${order.ship} with ${order.from}`;
    case "form":
      return `${shipRuns(order.ships)}: form ${order.element}`;
    case "join":
      return `${shipRuns(order.ships)}: join ${order.unit}`;
    case "share": {
      const { claim } = order;
      const forces = claim?.forces.map(({ house, ships }) => `${ships} ${house} ships`) ?? [];
      const said = claim && [claim.contents, ...(claim.owner ? [`held by ${claim.owner}`] : []), ...forces].join(", ");
      return `share ${order.hex} with ${order.house}${said ? ` as ${said}` : ""}`;
    }
    case "waive":
      return `waive salvage${order.battle === null ? "" : ` battle ${order.battle}`}`;
  }
}
