import type { Post } from "../../../render/post.ts";
import { thisTurn } from "../../../render/scene.ts";
import type { LoadedCampaign } from "../../../service/loaded-campaign.ts";
import { holdForChoice } from "../../../service/mail/inbox.ts";
import type { Call } from "../../command.ts";
import { KEPT } from "../../links.ts";
import { sceneOfCaller } from "../replies.ts";

/** Keeps the request on disk, since its names and reason may not fit a button. Confirm runs it again, with `sure`. */
export function askFirst(loaded: LoadedCampaign, call: Call, command: string, question: string): Post {
  holdForChoice(call.service, call.caller, { command, options: call.options });
  const options = { id: call.caller.requestId, sure: true };
  const stamp = thisTurn(sceneOfCaller(loaded, call));
  return { text: question, controls: [[{ label: "Confirm", command: KEPT, options, stamp, style: "danger" }]] };
}
