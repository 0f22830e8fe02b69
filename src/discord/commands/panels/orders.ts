import { draftOf } from "../../../engine/campaign.ts";
import { type Receipt, receiptFor } from "../../../engine/orders.ts";
import { attempt } from "../../../engine/refusal.ts";
import { takesSeals } from "../../../engine/turn.ts";
import { seat, type View } from "../../../engine/view.ts";
import type { Notice } from "../../../render/notice.ts";
import { OUT_OF_DATE, orderPanelPost, trailLine } from "../../../render/panels/order-panel.ts";
import { digestOf, follow, type IsLegal, offerOf, startOf, type Trail } from "../../../render/panels/trail.ts";
import type { Post } from "../../../render/post.ts";
import { decideFor } from "../../../service/act.ts";
import { type Binder, reopen, requireHouse, sceneFor, viewFor } from "../../../service/binder.ts";
import { changeOrders, currentOrders, submit } from "../../../service/orders.ts";
import { type Answer, type Call, type Command, campaignCommand, optionalInteger, optionalText } from "../../command.ts";

/** Asks the rules, which check an order only against what its author knows. */
function legalityFor(binder: Binder, house: string, view: View): IsLegal {
  const { ruleset } = binder.game;
  const draft = draftOf(binder.world, house).orders;
  const isOpen = takesSeals(binder.world);
  return (orders) =>
    isOpen && !orders.some((order) => ruleset.isImmediate(order))
      ? attempt(() => ruleset.amend(view, draft, orders)).ok
      : attempt(() => decideFor(binder, { kind: "orders", house, orders, submit: false })).ok;
}

const draftDigest = (binder: Binder, house: string): string => digestOf(draftOf(binder.world, house).orders);

interface Moment {
  trail?: Trail;
  page?: number | undefined;
  note?: string | undefined;
  receipt?: Receipt;
}

export function showPanel(binder: Binder, { caller }: Call, { trail, page, note, receipt }: Moment = {}): Post {
  const { game, world } = binder;
  const house = requireHouse(binder, caller);
  const scene = sceneFor(binder, seat(house));
  const at = trail ?? startOf(game.choices?.(scene.view));
  return orderPanelPost(
    {
      scene,
      receipt: receipt ?? receiptFor(game.ruleset, world, house),
      trail: at,
      offer: offerOf(at.step, page, legalityFor(binder, house, scene.view)),
      takesSeals: takesSeals(world),
      canUndo: !!draftOf(world, house).before,
      shown: draftDigest(binder, house),
      note,
    },
    game.voice,
  );
}

/** The panel goes on, unless the change has moved the campaign past the receipt. */
function afterChange(stale: Binder, call: Call, notice: Notice, note: string): Answer {
  const binder = reopen(stale);
  const { turn, phase } = binder.world.campaign;
  if (notice.kind !== "receipt" || notice.receipt.turn !== turn || notice.receipt.phase !== phase) return notice;
  const { receipt } = notice;
  return showPanel(binder, call, { receipt, note: receipt.done.length > 0 ? undefined : note });
}

function pick(binder: Binder, call: Call): Answer {
  const root = binder.game.choices?.(viewFor(binder, seat(requireHouse(binder, call.caller))));
  const trail = follow(root, optionalText(call, "at") ?? "", optionalText(call, "pick"));
  if (!trail) return showPanel(binder, call, { note: OUT_OF_DATE });
  const orders = trail.step ? undefined : trail.taken.at(-1)?.orders;
  if (!orders) return showPanel(binder, call, { trail, page: optionalInteger(call, "page") });
  const notice = changeOrders(binder, call.caller, { kind: "orders", orders, submit: false });
  return afterChange(binder, call, notice, `✅ ${trailLine(trail)}`);
}

const onOrdersShown = (name: string, work: (binder: Binder, call: Call) => Answer): Command =>
  campaignCommand({
    name,
    run: (binder, call) =>
      optionalText(call, "shown") === draftDigest(binder, requireHouse(binder, call.caller))
        ? work(binder, call)
        : showPanel(binder, call, { note: OUT_OF_DATE }),
  });

export const ORDER_PANEL_COMMANDS: Command[] = [
  campaignCommand({ name: "panel", run: pick }),
  campaignCommand({ name: "panel list", run: (binder, { caller }) => currentOrders(binder, caller) }),
  onOrdersShown("panel submit", (binder, { caller }) => submit(binder, caller)),
  onOrdersShown("panel undo", (binder, call) =>
    afterChange(binder, call, changeOrders(binder, call.caller, { kind: "undo" }), "↩️ Your last change is undone."),
  ),
];
