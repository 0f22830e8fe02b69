import { draftOf } from "../../../engine/campaign.ts";
import { amendDraft, type Receipt, receiptFor } from "../../../engine/orders.ts";
import { attempt } from "../../../engine/refusal.ts";
import { takesSeals } from "../../../engine/turn.ts";
import { seat, type View } from "../../../engine/view.ts";
import { ANSWERS } from "../../../render/answers.ts";
import { OUT_OF_DATE, orderPanelPost, trailLine } from "../../../render/panels/order-panel.ts";
import { digestOf, follow, type IsLegal, offerOf, startOf, type Trail } from "../../../render/panels/trail.ts";
import type { Post } from "../../../render/post.ts";
import { decideFor } from "../../../service/act.ts";
import { type LoadedCampaign, reload, requireHouse, sceneFor, viewFor } from "../../../service/loaded-campaign.ts";
import type { Notice } from "../../../service/mail/notice.ts";
import { changeOrders, currentOrders, submit } from "../../../service/orders.ts";
import { type Answer, type Call, type Command, campaignCommand, optionalInteger, optionalText } from "../../command.ts";

/** Asks the rules, which check an order only against what its author knows. */
function legalityFor(loaded: LoadedCampaign, house: string, view: View): IsLegal {
  const { ruleset } = loaded.game;
  const draft = draftOf(loaded.world, house).orders;
  const isOpen = takesSeals(loaded.world);
  return (orders) =>
    isOpen && !orders.some((order) => ruleset.orders.isImmediate(order))
      ? attempt(() => amendDraft(ruleset, view, house, draft, orders)).ok
      : attempt(() => decideFor(loaded, { kind: "orders", house, orders, submit: false })).ok;
}

const draftDigest = (loaded: LoadedCampaign, house: string): string => digestOf(draftOf(loaded.world, house).orders);

interface Moment {
  trail?: Trail;
  page?: number | undefined;
  note?: string | undefined;
  receipt?: Receipt;
}

export function showPanel(loaded: LoadedCampaign, { caller }: Call, { trail, page, note, receipt }: Moment = {}): Post {
  const { game, world } = loaded;
  const house = requireHouse(loaded, caller);
  const scene = sceneFor(loaded, seat(house));
  const at = trail ?? startOf(game.choices?.(scene.view));
  return orderPanelPost(
    {
      scene,
      receipt: receipt ?? receiptFor(game.ruleset, world, house),
      trail: at,
      offer: offerOf(at.step, page, legalityFor(loaded, house, scene.view)),
      takesSeals: takesSeals(world),
      canUndo: !!draftOf(world, house).before,
      shown: draftDigest(loaded, house),
      note,
    },
    game.presenter,
  );
}

/** The panel goes on, unless the change has moved the campaign past the receipt. */
function afterChange(stale: LoadedCampaign, call: Call, notice: Notice, note: string): Answer {
  const loaded = reload(stale);
  const { turn, phase } = loaded.world.campaign;
  if (notice.kind !== "receipt" || notice.receipt.turn !== turn || notice.receipt.phase !== phase) return notice;
  const { receipt } = notice;
  return showPanel(loaded, call, { receipt, note: receipt.done.length > 0 ? undefined : note });
}

function pick(loaded: LoadedCampaign, call: Call): Answer {
  const root = loaded.game.choices?.(viewFor(loaded, seat(requireHouse(loaded, call.caller))));
  const trail = follow(root, optionalText(call, "at") ?? "", optionalText(call, "pick"));
  if (!trail) return showPanel(loaded, call, { note: OUT_OF_DATE });
  const orders = trail.step ? undefined : trail.taken.at(-1)?.orders;
  if (!orders) return showPanel(loaded, call, { trail, page: optionalInteger(call, "page") });
  const notice = changeOrders(loaded, call.caller, { kind: "orders", orders, submit: false });
  return afterChange(loaded, call, notice, `✅ ${trailLine(trail)}`);
}

const onOrdersShown = (name: string, work: (loaded: LoadedCampaign, call: Call) => Answer): Command =>
  campaignCommand({
    name,
    run: (loaded, call) =>
      optionalText(call, "shown") === draftDigest(loaded, requireHouse(loaded, call.caller))
        ? work(loaded, call)
        : showPanel(loaded, call, { note: OUT_OF_DATE }),
  });

export const ORDER_PANEL_COMMANDS: Command[] = [
  campaignCommand({ name: "panel", run: pick }),
  campaignCommand({ name: "panel list", run: (loaded, { caller }) => currentOrders(loaded, caller) }),
  onOrdersShown("panel submit", (loaded, { caller }) => submit(loaded, caller)),
  onOrdersShown("panel undo", (loaded, call) =>
    afterChange(loaded, call, changeOrders(loaded, call.caller, { kind: "undo" }), ANSWERS.undone),
  ),
];
