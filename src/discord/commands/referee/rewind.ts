import { REFEREE_ANSWERS } from "../../../render/answers.ts";
import { rewindMenu } from "../../../render/referee/desk.ts";
import { rewindPreview, undoPreview } from "../../../render/referee/going-back.ts";
import { requireReferee } from "../../../service/loaded-campaign.ts";
import { deskState } from "../../../service/overrides/desk.ts";
import { declareHindsight, hindsightFor } from "../../../service/overrides/hindsight.ts";
import { previewRewind, rewind, turnsToRewindTo } from "../../../service/overrides/rewind.ts";
import { previewUndo, undoOverride } from "../../../service/overrides/undo.ts";
import { refuse } from "../../../service/refusals.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  findCampaign,
  optionalInteger,
  optionalText,
} from "../../command.ts";
import { done } from "../replies.ts";

/** It is no option of the slash commands: only a preview's Confirm button carries one. */
const tokenIn = (call: Call): string => optionalText(call, "token") ?? "";

const turnIn = (call: Call): number =>
  optionalInteger(call, "turn") ?? refuse({ kind: "missing-option", name: "turn" });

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
    load: async (call) => (tokenIn(call) ? null : previewRewind(findCampaign(call, true), call.caller, turnIn(call))),
    run(loaded, call, preview) {
      const turn = turnIn(call);
      const house = hindsightFor(loaded, call.caller, turn);
      if (preview) return rewindPreview(preview, house);
      const rewound = rewind(loaded, call.caller, turn, tokenIn(call));
      if (house) declareHindsight(rewound, call.caller, house);
      return done(rewound, call, REFEREE_ANSWERS.rewound(turn, true));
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
    load: async (call) => (tokenIn(call) ? null : previewUndo(findCampaign(call, true), call.caller)),
    run(loaded, call, preview) {
      if (preview) return undoPreview(preview);
      return done(undoOverride(loaded, call.caller, tokenIn(call)), call, REFEREE_ANSWERS.takenBack);
    },
  }),
];
