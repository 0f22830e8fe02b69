import { parseCampaignName } from "../../engine/overrides.ts";
import type { CampaignFile } from "../../games/campaign-file.ts";
import { GAMES } from "../../games/registry.ts";
import { campaignFilePost, readyMadePost, warningLines } from "../../render/campaign-file.ts";
import { campaignListPost, ENDED_LINE, type ListedCampaign, openedLine, STARTED_LINE } from "../../render/campaigns.ts";
import { endQuestion } from "../../render/confirmations.ts";
import type { Post } from "../../render/post.ts";
import { plain } from "../../render/text.ts";
import { decideFor } from "../../service/act.ts";
import { fileOf, readyMadeOf } from "../../service/campaign-file.ts";
import {
  createCampaign,
  endCampaign,
  listCampaigns,
  listSetAside,
  requireFreeChannel,
  startCampaign,
} from "../../service/campaigns.ts";
import { gameOf } from "../../service/games.ts";
import { campaignStamp, type LoadedCampaign, requireReferee, seatOf } from "../../service/loaded-campaign.ts";
import { holdForChoice } from "../../service/mail/inbox.ts";
import { readBackdrop, setBackdrop } from "../../service/pictures/backdrop.ts";
import { refuse as refusePicture } from "../../service/pictures/refusals.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  command,
  flag,
  optionalText,
  requirePermissions,
  text,
} from "../command.ts";
import { KEPT } from "../links.ts";
import { PICTURE_OPTION, withBackdrop } from "./referee/backdrop.ts";
import { firstDeadline } from "./referee/time.ts";
import { done, sceneOfCaller } from "./replies.ts";

function listed(loaded: LoadedCampaign, userId: string): ListedCampaign {
  const { name, phase, turn, houses } = loaded.world.campaign;
  const own = seatOf(loaded, userId)?.house;
  return { name, phase, turn, houses, own, channelId: loaded.record.channelId, stamp: campaignStamp(loaded) };
}

/** The request is kept, since a button has no room for a name and a deadline. */
function offerReadyMade({ service, caller, options }: Call, { readyMade }: CampaignFile): Post {
  parseCampaignName(String(options.name));
  holdForChoice(service, caller, { command: "campaign new", options });
  return readyMadePost(String(options.rules), readyMade, (ready) => ({
    command: KEPT,
    options: { id: caller.requestId, ready },
  }));
}

export const CAMPAIGN_COMMANDS: Command[] = [
  command({
    name: "campaign new",
    description: "Open a campaign in this channel, with you as its referee",
    options: [
      { name: "name", description: "What the campaign is called", required: true },
      {
        name: "rules",
        description: "Which game",
        required: true,
        choices: GAMES.map(({ presenter, ruleset }) => ({ name: presenter.title, value: ruleset.id })),
      },
      { name: "deadline", description: "Time for each turn's orders, such as 7d or Sundays 20:00 Lisbon time" },
      { name: "file", description: "Your club's own campaign, as a workbook or YAML", type: "file" },
      PICTURE_OPTION,
    ],
    async load(call) {
      requirePermissions(call);
      requireFreeChannel(call.service, call.caller);
      const game = gameOf(text(call, "rules"));
      const ready = optionalText(call, "ready");
      const bytes = ready ? readyMadeOf(game, ready).bytes() : call.file?.bytes;
      const picture = call.picture && (await readBackdrop(game, call.picture.bytes));
      if (picture && !bytes) refusePicture({ kind: "picture-needs-file" });
      return { picture, tables: bytes && (await fileOf(game).read(bytes, null)) };
    },
    run(call, { tables, picture }) {
      const [name, rules] = [text(call, "name"), text(call, "rules")];
      const { file } = gameOf(rules);
      if (file && !tables) return offerReadyMade(call, file);
      const opened = createCampaign(call.service, call.caller, name, rules, tables);
      const loaded = picture ? setBackdrop(opened, call.caller, picture) : opened;
      const about = file && tables ? [plain(file.summary(tables)), ...warningLines(file.warnings(tables))] : [];
      const post = done(loaded, call, openedLine(loaded.world.campaign.name), ...about, ...firstDeadline(loaded, call));
      return picture ? withBackdrop(loaded, post) : post;
    },
  }),
  command({
    name: "campaign download",
    async load(call) {
      const game = gameOf(text(call, "rules"));
      const [file, { title, bytes }] = [fileOf(game), readyMadeOf(game, text(call, "ready"))];
      return campaignFilePost(title, await file.write(await file.read(bytes(), null)), "campaign new");
    },
    run: (_call, post) => post,
  }),
  campaignCommand({
    name: "campaign start",
    description: "Referee: begin the first turn",
    forReferee: true,
    run(loaded, call) {
      requirePermissions(call);
      return done(startCampaign(loaded, call.caller), call, STARTED_LINE);
    },
  }),
  command({
    name: "campaign list",
    description: "This server's campaigns, or in a DM your own",
    run({ service, caller }) {
      const all = listCampaigns(service, caller);
      const campaigns = all.map((loaded) => listed(loaded, caller.userId));
      return campaignListPost(campaigns, !caller.place, listSetAside(service, caller, all));
    },
  }),
  campaignCommand({
    name: "campaign end",
    description: "Referee: end the campaign now, with no winner. It asks first",
    forReferee: true,
    run(loaded, call) {
      if (flag(call, "sure")) return done(endCampaign(loaded, call.caller), call, ENDED_LINE);
      requireReferee(loaded, call.caller);
      decideFor(loaded, { kind: "end" });
      return endQuestion(sceneOfCaller(loaded, call));
    },
  }),
];
