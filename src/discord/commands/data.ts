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
import { openBinder, requireReferee, viewerOf } from "../../service/binder.ts";
import { requireFreeChannel } from "../../service/campaigns.ts";
import { checkExport } from "../../service/data/check.ts";
import { MOST_UNPACKED_BYTES } from "../../service/data/envelope.ts";
import { deleteCampaign, forgetUser, holdingsOf } from "../../service/data/erase.ts";
import { exportFile, fileStem, handOver } from "../../service/data/export.ts";
import { importCampaign } from "../../service/data/import.ts";
import { ledgerCsv } from "../../service/data/ledger.ts";
import { refuse } from "../../service/data/refusals.ts";
import { type Command, campaignCommand, command, peekBinder, requirePermissions } from "../command.ts";
import { done, sceneOfCaller } from "./replies.ts";

export const DATA_COMMANDS: Command[] = [
  campaignCommand({
    name: "campaign export",
    description: "The whole campaign as a file: for the referee, or once it is over for any player",
    async load(call) {
      const binder = peekBinder(call);
      return { id: binder.id, file: await exportFile(binder, call.caller) };
    },
    run(_current, { service, caller }, { id, file }) {
      // In a DM, the current campaign may have changed while the file was packed.
      const binder = openBinder(service, id);
      handOver(binder, caller);
      return exportPost(binder.world.campaign.name, file);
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
      const binder = importCampaign(call.service, call.caller, archive);
      const former = archive.referees.filter((userId) => userId !== call.caller.userId);
      return done(binder, call, ...importLines(binder.world.campaign.name, former));
    },
  }),
  campaignCommand({
    name: "campaign delete",
    description: "Referee: delete the campaign and all its records. It asks first",
    forReferee: true,
    run(binder, call) {
      requireReferee(binder, call.caller);
      return deleteQuestion(binder.world.campaign.name, thisTurn(sceneOfCaller(binder, call)));
    },
  }),
  campaignCommand({
    name: "campaign erase",
    forReferee: true,
    isPublic: true,
    run(binder, { caller }) {
      deleteCampaign(binder, caller);
      return deletedPost(binder.world.campaign.name);
    },
  }),
  campaignCommand({
    name: "ledger",
    description: "The campaign's books as CSV, as far as you may know them",
    run: (binder, { caller }) =>
      ledgerPost(
        binder.world.campaign.name,
        `${fileStem(binder)}-ledger.csv`,
        ledgerCsv(binder, viewerOf(binder, caller.userId)),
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
