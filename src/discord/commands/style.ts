import { COLOURS, LONGEST_STYLE } from "../../engine/styles.ts";
import { parseHouse } from "../../engine/values.ts";
import { mottoForm, stylePanel } from "../../render/styles.ts";
import { act, asReferee } from "../../service/act.ts";
import { requireHouse, seatOf } from "../../service/loaded-campaign.ts";
import { campaignCommand, type FormCommand, findCampaign, optionalText } from "../command.ts";
import { sceneOfCaller } from "./replies.ts";
import { houseNames } from "./suggestions.ts";

export const styleCommand = campaignCommand({
  name: "style",
  description: "Pick your house's colour and motto",
  options: [
    { name: "colour", description: "Its colour on every map", suggest: () => [...COLOURS] },
    { name: "motto", description: `Printed when it wins: up to ${LONGEST_STYLE.motto} characters, or none` },
    { name: "house", description: "Referee: whose to change", suggest: (call) => houseNames(call) },
  ],
  run(before, call) {
    const { caller } = call;
    const named = optionalText(call, "house");
    const house = named === undefined ? requireHouse(before, caller) : parseHouse(before.world.campaign, named);
    const isOwn = house === seatOf(before, caller.userId)?.house;
    const actor = isOwn ? { userId: caller.userId } : asReferee(before, caller);
    let loaded = before;
    for (const trait of ["colour", "motto"] as const) {
      const text = optionalText(call, trait);
      if (text !== undefined) ({ loaded } = act(loaded, actor, { kind: "style", house, trait, text }));
    }
    return stylePanel(sceneOfCaller(loaded, call), house, isOwn, loaded.game.ruleset.options.enemyColour);
  },
});

export const styleForm: FormCommand = {
  name: "style form",
  form(call) {
    const loaded = findCampaign(call);
    return mottoForm(sceneOfCaller(loaded, call), requireHouse(loaded, call.caller));
  },
};
