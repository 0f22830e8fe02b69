import { refuse as refuseByRule } from "../../../engine/refusals.ts";
import { seat } from "../../../engine/view.ts";
import type { Post } from "../../../render/post.ts";
import { act } from "../../../service/act.ts";
import { speakerIn } from "../../../service/battles.ts";
import { type LoadedCampaign, reload, requireHouse, viewFor } from "../../../service/loaded-campaign.ts";
import { padNotice } from "../../../service/mail/live.ts";
import { announce } from "../../../service/mail/mail.ts";
import { changeOrders } from "../../../service/orders.ts";
import { type Call, type Command, campaignCommand, flag, optionalInteger, optionalText } from "../../command.ts";
import { beforeCalculating } from "../battle.ts";

function questionFirst(loaded: LoadedCampaign, call: Call): Post | undefined {
  const battle = optionalInteger(call, "battle");
  return battle === undefined ? undefined : beforeCalculating(loaded, call, battle);
}

/** Does what a button of the pad says, if it says anything. */
function press(loaded: LoadedCampaign, call: Call): void {
  const caller = { ...call.caller, isWatching: true };
  const key = optionalText(call, "key");
  const battle = optionalInteger(call, "battle");
  if (battle !== undefined) {
    const by = speakerIn(loaded, caller, battle);
    act(loaded, { ...caller, override: by === null }, { kind: "auto", battle, by });
  } else if (flag(call, "seal")) changeOrders(loaded, caller, { kind: "orders", orders: [], submit: true });
  else if (key !== undefined) {
    const view = viewFor(loaded, seat(requireHouse(loaded, caller)));
    const read = loaded.game.press?.(view, key) ?? refuseByRule({ kind: "wrong-phase", phase: view.phase });
    changeOrders(loaded, caller, { kind: "orders", ...read });
  }
}

export const PAD_COMMANDS: Command[] = [
  campaignCommand({
    name: "pad",
    run(loaded, call) {
      const house = requireHouse(loaded, call.caller);
      const question = questionFirst(loaded, call);
      if (question) return question;
      press(loaded, call);
      return padNotice(reload(loaded), house, optionalText(call, "who"));
    },
  }),
  campaignCommand({
    name: "board pad",
    isPublic: true,
    run(loaded, call) {
      const question = questionFirst(loaded, call);
      // As an answer it would replace the status message.
      if (question) announce(loaded, question);
      else press(loaded, call);
      return [];
    },
  }),
];
