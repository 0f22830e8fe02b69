import { rewindMenu } from "../../../render/referee/desk.ts";
import { rewindPreview, undoPreview } from "../../../render/referee/going-back.ts";
import { requireReferee } from "../../../service/loaded-campaign.ts";
import { deskState } from "../../../service/overrides/desk.ts";
import { previewRewind, rewind, turnsToRewindTo } from "../../../service/overrides/rewind.ts";
import { previewUndo, undoOverride } from "../../../service/overrides/undo.ts";
import { refuse } from "../../../service/refusals.ts";
import { type Command, campaignCommand, findCampaign, optionalInteger, optionalText } from "../../command.ts";
import { done } from "../replies.ts";

// `token` is no option of the slash commands: only a preview's Confirm button carries one.
export const REWIND_COMMANDS: Command[] = [
  campaignCommand({
    name: "ref rewind",
    description: "Go back to a turn's orders. It asks first",
    forReferee: true,
    options: [
      {
        name: "turn",
        description: "The turn to open again",
        type: "integer",
        required: true,
        suggest(call) {
          const loaded = findCampaign(call, true);
          requireReferee(loaded, call.caller);
          return turnsToRewindTo(loaded)
            .map((turn) => ({ name: `Turn ${turn}`, value: turn }))
            .reverse();
        },
      },
    ],
    run(loaded, call) {
      const turn = optionalInteger(call, "turn") ?? refuse({ kind: "missing-option", name: "turn" });
      const token = optionalText(call, "token");
      if (token === undefined) return rewindPreview(previewRewind(loaded, call.caller, turn));
      const rewound = rewind(loaded, call.caller, turn, token);
      return done(rewound, call, `Rewound to turn ${turn}, and announced. \`/ref undo\` takes that back.`);
    },
  }),
  campaignCommand({
    name: "ref rewind menu",
    forReferee: true,
    run(loaded, { caller }) {
      const { scene, rewindable } = deskState(loaded, caller);
      return rewindMenu(scene, rewindable);
    },
  }),
  campaignCommand({
    name: "ref undo",
    description: "Take back the last override. It asks first",
    forReferee: true,
    run(loaded, call) {
      const token = optionalText(call, "token");
      if (token === undefined) return undoPreview(previewUndo(loaded, call.caller));
      return done(undoOverride(loaded, call.caller, token), call, "Taken back, and announced.");
    },
  }),
];
