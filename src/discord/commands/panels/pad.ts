import { refuse as refuseByRule } from "../../../engine/refusals.ts";
import { seat } from "../../../engine/view.ts";
import { act } from "../../../service/act.ts";
import { speakerIn } from "../../../service/battles.ts";
import { type Binder, reopen, requireHouse, viewFor } from "../../../service/binder.ts";
import { padNotice } from "../../../service/mail/live.ts";
import { changeOrders } from "../../../service/orders.ts";
import { type Call, type Command, campaignCommand, flag, optionalInteger, optionalText } from "../../command.ts";

/** Does what a button of the pad says, if it says anything. */
function press(binder: Binder, call: Call): void {
  const caller = { ...call.caller, isWatching: true };
  const key = optionalText(call, "key");
  const battle = optionalInteger(call, "battle");
  if (battle !== undefined) {
    const by = speakerIn(binder, caller, battle);
    act(binder, { ...caller, override: by === null }, { kind: "auto", battle, by });
  } else if (flag(call, "seal")) changeOrders(binder, caller, { kind: "orders", orders: [], submit: true });
  else if (key !== undefined) {
    const view = viewFor(binder, seat(requireHouse(binder, caller)));
    const read = binder.game.press?.(view, key) ?? refuseByRule({ kind: "wrong-phase", phase: view.phase });
    changeOrders(binder, caller, { kind: "orders", ...read });
  }
}

export const PAD_COMMANDS: Command[] = [
  campaignCommand({
    name: "pad",
    run(binder, call) {
      const house = requireHouse(binder, call.caller);
      press(binder, call);
      return padNotice(reopen(binder), house, optionalText(call, "who"));
    },
  }),
  campaignCommand({
    name: "board pad",
    isPublic: true,
    run(binder, call) {
      press(binder, call);
      return [];
    },
  }),
];
