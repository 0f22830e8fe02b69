import { unwrap } from "../../../engine/refusal.ts";
import type { CampaignFile } from "../../../games/campaign-file.ts";
import { refuse as refuseFile } from "../../../intake/campaign-file.ts";
import { readTable } from "../../../intake/table/read.ts";
import { campaignFilePost, warningLines } from "../../../render/campaign-file.ts";
import { accountLines } from "../../../render/intake/sheet-account.ts";
import type { Post } from "../../../render/post.ts";
import { heading } from "../../../render/scene.ts";
import { names, plain } from "../../../render/text.ts";
import { replaceFile, tablesInForce } from "../../../service/campaign-file.ts";
import { type LoadedCampaign, loadCampaign, requireReferee } from "../../../service/loaded-campaign.ts";
import { changedTables, setEnemySheet, setTables, tablesFile } from "../../../service/overrides/tables.ts";
import { refuse } from "../../../service/refusals.ts";
import { type Call, type Command, campaignCommand, findCampaign, flag } from "../../command.ts";
import { done } from "../replies.ts";

/** What is left to do once the slow part is over. */
type Finish = (loaded: LoadedCampaign) => Post;

async function houseDefaults(found: LoadedCampaign, call: Call): Promise<Finish> {
  const changes = call.file ? await changedTables(found, call.caller, call.file.bytes) : null;
  return (loaded) => {
    if (changes || flag(call, "reset")) {
      const changed = setTables(loaded, call.caller, changes);
      return done(
        loaded,
        call,
        changed.length > 0 ? `Replaced and announced: ${names(changed)}.` : "Those tables are in force already.",
      );
    }
    const { name, rules } = loaded.world.campaign;
    return {
      text: `${heading(name, "House defaults")}\n➡️ Edit this file, and send it back with \`/ref tables file:\`. It is checked before anything changes.`,
      files: [{ name: `${rules}-tables.yaml`, content: tablesFile(loaded, call.caller) }],
    };
  };
}

async function campaignFile(found: LoadedCampaign, call: Call, file: CampaignFile): Promise<Finish> {
  const current = tablesInForce(found, call.caller);
  if (flag(call, "reset")) refuseFile({ kind: "no-defaults" });
  if (!call.file) {
    const forms = await file.write(current);
    return ({ world }) => campaignFilePost(world.campaign.name, forms, "ref tables");
  }
  const tables = await file.read(call.file.bytes, current);
  return (loaded) => {
    const changes = replaceFile(loaded, call.caller, tables);
    if (!changes) return done(loaded, call, "That file says what is in force already.");
    const told = changes.length > 0 ? changes : [plain(file.summary(tables))];
    return done(
      loaded,
      call,
      "The new file is in force. `/ref undo` takes it back.",
      ...told,
      ...warningLines(file.warnings(tables)),
    );
  };
}

const refTables = campaignCommand({
  name: "ref tables",
  description: "Get the house-default tables or your own campaign as a file, or replace them from one",
  forReferee: true,
  options: [
    { name: "file", description: "Your edited tables or campaign file", type: "file" },
    { name: "reset", description: "Go back to the defaults", type: "boolean" },
  ],
  async load(call) {
    const found = findCampaign(call, true);
    const { file } = found.game;
    return { id: found.id, finish: await (file ? campaignFile(found, call, file) : houseDefaults(found, call)) };
  },
  // In a DM, the current campaign may have changed while the file was read.
  run: (_current, call, { id, finish }) => finish(loadCampaign(call.service, id)),
});

const refEnemy = campaignCommand({
  name: "ref enemy",
  description: "Give the ships that the bot's own side fields",
  forReferee: true,
  options: [
    {
      name: "file",
      description: "A sheet: name, class, and maybe count, points, hull, stats",
      type: "file",
      required: true,
    },
  ],
  async load(call) {
    requireReferee(findCampaign(call, true), call.caller);
    return unwrap(await readTable(call.file ?? refuse({ kind: "missing-option", name: "file" })));
  },
  run: (loaded, call, sheet) =>
    done(
      loaded,
      call,
      "New contacts take these ships in turn.",
      ...accountLines(setEnemySheet(loaded, call.caller, sheet)),
    ),
});

export const TABLE_COMMANDS: Command[] = [refTables, refEnemy];
