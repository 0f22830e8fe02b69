import { unwrap } from "../../../engine/refusal.ts";
import type { CampaignFile } from "../../../games/campaign-file.ts";
import { refuse as refuseFile } from "../../../intake/campaign-file.ts";
import { readTable } from "../../../intake/table/read.ts";
import { TABLE_ANSWERS } from "../../../render/answers.ts";
import { campaignFilePost, warningLines } from "../../../render/campaign-file.ts";
import { accountLines } from "../../../render/intake/sheet-account.ts";
import type { Post } from "../../../render/post.ts";
import { plain } from "../../../render/text.ts";
import { replaceFile, tablesInForce } from "../../../service/campaign-file.ts";
import { type LoadedCampaign, loadCampaign, requireReferee } from "../../../service/loaded-campaign.ts";
import { changedTables, setEnemySheet, setTables, tablesFile } from "../../../service/overrides/tables.ts";
import { readBackdrop, setBackdrop } from "../../../service/pictures/backdrop.ts";
import { refuse } from "../../../service/refusals.ts";
import { type Call, type Command, campaignCommand, findCampaign, flag } from "../../command.ts";
import { done } from "../replies.ts";
import { PICTURE_OPTION, withBackdrop } from "./backdrop.ts";

/** What is left to do once the slow part is over. */
type Finish = (loaded: LoadedCampaign) => Post;

async function houseDefaults(found: LoadedCampaign, call: Call): Promise<Finish> {
  const changes = call.file ? await changedTables(found, call.caller, call.file.bytes) : null;
  return (loaded) => {
    if (changes || flag(call, "reset")) {
      const changed = setTables(loaded, call.caller, changes);
      return done(loaded, call, TABLE_ANSWERS.replaced(changed));
    }
    const { name, rules } = loaded.world.campaign;
    return {
      text: TABLE_ANSWERS.editThis(name),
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
    if (!changes) return done(loaded, call, TABLE_ANSWERS.sameFile);
    const told = changes.length > 0 ? changes : [plain(file.summary(tables))];
    return done(loaded, call, TABLE_ANSWERS.newFile, ...told, ...warningLines(file.warnings(tables)));
  };
}

/** A file that comes with it is put in force after it. */
async function backdrop(found: LoadedCampaign, call: Call): Promise<Finish> {
  requireReferee(found, call.caller);
  const picture = call.picture ? await readBackdrop(found.game, call.picture.bytes) : null;
  const next = call.file || flag(call, "reset") ? await tablesOrFile(found, call) : undefined;
  return (loaded) => {
    const changed = setBackdrop(loaded, call.caller, picture);
    const post = next?.(changed) ?? done(changed, call, TABLE_ANSWERS.backdrop(!!picture));
    return picture ? withBackdrop(changed, post) : post;
  };
}

const tablesOrFile = (found: LoadedCampaign, call: Call): Promise<Finish> =>
  found.game.file ? campaignFile(found, call, found.game.file) : houseDefaults(found, call);

const refTables = campaignCommand({
  name: "ref tables",
  description: "Get the house-default tables or your own campaign as a file, or replace them from one",
  forReferee: true,
  options: [
    { name: "file", description: "Your edited tables or campaign file", type: "file" },
    PICTURE_OPTION,
    { name: "remove_picture", description: "Take the picture from under the map", type: "boolean" },
    { name: "reset", description: "Go back to the defaults", type: "boolean" },
  ],
  async load(call) {
    const found = findCampaign(call, true);
    const isPictured = call.picture !== undefined || flag(call, "remove_picture");
    return { id: found.id, finish: await (isPictured ? backdrop(found, call) : tablesOrFile(found, call)) };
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
    done(loaded, call, TABLE_ANSWERS.enemySheet, ...accountLines(setEnemySheet(loaded, call.caller, sheet))),
});

export const TABLE_COMMANDS: Command[] = [refTables, refEnemy];
