import {
  deletedPost,
  deleteQuestion,
  exportPost,
  FORGOTTEN,
  forgetQuestion,
  importLines,
  ledgerPost,
} from "../../render/data/posts.ts";
import { thisTurn } from "../../render/scene.ts";
import { requireFreeChannel } from "../../service/campaigns.ts";
import { checkExport } from "../../service/data/check.ts";
import { MOST_UNPACKED_BYTES } from "../../service/data/envelope.ts";
import { deleteCampaign, forgetUser, holdingsOf } from "../../service/data/erase.ts";
import { exportFile, fileStem, handOver } from "../../service/data/export.ts";
import { importCampaign } from "../../service/data/import.ts";
import { ledgerCsv } from "../../service/data/ledger.ts";
import { refuse } from "../../service/data/refusals.ts";
import { loadCampaign, requireReferee, viewerOf } from "../../service/loaded-campaign.ts";
import { type Command, campaignCommand, command, findCampaign, requirePermissions } from "../command.ts";
import { done, sceneOfCaller } from "./replies.ts";

export const DATA_COMMANDS: Command[] = [
  campaignCommand({
    name: "campaign export",
    description: "The whole campaign as a file: for the referee, or once it is over for any player",
    async load(call) {
      const loaded = findCampaign(call);
      return { id: loaded.id, file: await exportFile(loaded, call.caller) };
    },
    run(_current, { service, caller }, { id, file }) {
      // In a DM, the current campaign may have changed while the file was packed.
      const loaded = loadCampaign(service, id);
      handOver(loaded, caller);
      return exportPost(loaded.world.campaign.name, file);
    },
  }),
  command({
    name: "campaign import",
    description: "Open an exported campaign in this channel, with you as its referee",
    options: [{ name: "file", description: "What /campaign export gave", type: "file", required: true }],
    mostFileBytes: MOST_UNPACKED_BYTES,
    load(call) {
      requireFreeChannel(call.service, call.caller);
      requirePermissions(call);
      return checkExport(call.file?.bytes ?? refuse({ kind: "no-file" }));
    },
    run(call, archive) {
      const loaded = importCampaign(call.service, call.caller, archive);
      const former = archive.referees.filter((userId) => userId !== call.caller.userId);
      return done(loaded, call, ...importLines(loaded.world.campaign.name, former));
    },
  }),
  campaignCommand({
    name: "campaign delete",
    description: "Referee: delete the campaign and all its records. It asks first",
    forReferee: true,
    run(loaded, call) {
      requireReferee(loaded, call.caller);
      return deleteQuestion(loaded.world.campaign.name, thisTurn(sceneOfCaller(loaded, call)));
    },
  }),
  campaignCommand({
    name: "campaign erase",
    forReferee: true,
    isPublic: true,
    run(loaded, { caller }) {
      deleteCampaign(loaded, caller);
      return deletedPost(loaded.world.campaign.name);
    },
  }),
  campaignCommand({
    name: "ledger",
    description: "The campaign's books as CSV, as far as you may know them",
    run: (loaded, { caller }) =>
      ledgerPost(
        loaded.world.campaign.name,
        `${fileStem(loaded)}-ledger.csv`,
        ledgerCsv(loaded, viewerOf(loaded, caller.userId)),
      ),
  }),
  command({
    name: "forget",
    description: "Delete what the bot holds about you, on every server. It asks first",
    run: ({ service, caller }) => forgetQuestion(holdingsOf(service, caller.userId)),
  }),
  command({
    name: "forget now",
    run({ service, caller }) {
      forgetUser(service, caller);
      return FORGOTTEN;
    },
  }),
];
