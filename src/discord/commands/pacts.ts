import { refuseDiplomacy } from "../../engine/diplomacy.ts";
import { offersTo, type PactWord, pactBetween } from "../../engine/pacts.ts";
import { seat } from "../../engine/view.ts";
import { pactAnswer, pactPanel, standingBattleLines } from "../../render/diplomacy/posts.ts";
import { ownHouse } from "../../render/scene.ts";
import { act } from "../../service/act.ts";
import { type LoadedCampaign, requireHouse, sceneFor, viewFor } from "../../service/loaded-campaign.ts";
import { houseOrPlayer } from "../../service/orders.ts";
import { refuse } from "../../service/refusals.ts";
import { tellTeamMates } from "../../service/seats/team-news.ts";
import { type Call, type Command, campaignCommand, optionalInteger, text } from "../command.ts";
import { done } from "./replies.ts";
import { viewOfCaller } from "./suggestions.ts";

/** A button or a menu names a house by its position. */
function otherHouse(loaded: LoadedCampaign, call: Call, house: string): string {
  const position = optionalInteger(call, "seat");
  if (position === undefined) return houseOrPlayer(loaded, text(call, "house"));
  return viewFor(loaded, seat(house)).houses[position]?.name ?? refuse({ kind: "missing-option", name: "house" });
}

function housesFor(says: PactWord["says"], call: Call): string[] {
  const view = viewOfCaller(call);
  const own = ownHouse(view) ?? "";
  if (says === "accept") return offersTo(view, own);
  const stage = says === "decline" ? "offered" : undefined;
  return view.houses
    .map(({ name }) => name)
    .filter((name) => name !== own && pactBetween(view, own, name)?.stage === stage);
}

const pactCommand = (says: PactWord["says"], description: string): Command =>
  campaignCommand({
    name: `pact ${says}`,
    description,
    options: [
      { name: "house", description: "The other house", required: true, suggest: (call) => housesFor(says, call) },
    ],
    run(loaded, call) {
      const house = requireHouse(loaded, call.caller);
      const other = otherHouse(loaded, call, house);
      const { world } = act(loaded, { userId: call.caller.userId }, { kind: "pact", house, other, says });
      const pact = pactBetween(world.campaign, house, other);
      const isPublic = loaded.game.ruleset.diplomacy?.pacts === "public";
      const lines = [
        pactAnswer(other, pact),
        ...(pact ? standingBattleLines(viewFor(loaded, seat(house)), house, other, isPublic) : []),
      ];
      tellTeamMates(loaded, call.caller.userId, "pact", () => ({ kind: "post", post: { text: lines.join("\n") } }));
      return done(loaded, call, ...lines);
    },
  });

export const PACT_COMMANDS: Command[] = [
  pactCommand("offer", "Offer another house a pact, in private"),
  pactCommand("accept", "Accept a pact: you are allies from the next reveal"),
  pactCommand("decline", "Turn down an offer of a pact, or withdraw your own"),
  campaignCommand({
    name: "pact show",
    description: "Your pacts and offers",
    run(loaded, { caller }) {
      if (!loaded.game.ruleset.diplomacy) refuseDiplomacy({ kind: "one-side" });
      const house = requireHouse(loaded, caller);
      return pactPanel(sceneFor(loaded, seat(house)), house);
    },
  }),
];
