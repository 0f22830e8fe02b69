import { forceNamed, forcesOf } from "../forces.ts";
import type { Order } from "../order.ts";
import { refuse } from "../refusals.ts";
import type { Force } from "../state.ts";
import type { MissionsPlay } from "../types.ts";
import { deploy, keepInReserve } from "./deploy.ts";
import { escort, leaveConvoy } from "./escort.ts";
import { form, join } from "./form.ts";

export function applyImmediate({ campaign }: MissionsPlay, house: string, order: Order): void {
  const { game } = campaign;
  if (campaign.phase === "battles") refuse({ kind: "battle-first" });
  const own = (name: string): Force => forceNamed(forcesOf(game, house), name);
  if (order.kind === "deploy") deploy(game, own(order.force), order.box);
  if (order.kind === "reserve") keepInReserve(game, own(order.force));
  if (order.kind === "form") form(game, house, order.force, order.ships);
  if (order.kind === "join") join(game, own(order.force), own(order.into));
  if (order.kind === "escort") escort(game, own(order.force));
  if (order.kind === "leave-convoy") leaveConvoy(game, own(order.force));
}
