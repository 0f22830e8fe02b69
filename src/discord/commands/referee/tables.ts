import { unwrap } from "../../../engine/refusal.ts";
import { readTable } from "../../../intake/table/read.ts";
import { accountLines } from "../../../render/intake/sheet-account.ts";
import { heading } from "../../../render/scene.ts";
import { names } from "../../../render/text.ts";
import { loadCampaign, requireReferee } from "../../../service/loaded-campaign.ts";
import { changedTables, setEnemySheet, setTables, tablesFile } from "../../../service/overrides/tables.ts";
import { refuse } from "../../../service/refusals.ts";
import { type Command, campaignCommand, findCampaign, flag } from "../../command.ts";
import { done } from "../replies.ts";

const refTables = campaignCommand({
  name: "ref tables",
  description: "Get the house-default tables as a file, or replace them from one",
  forReferee: true,
  options: [
    { name: "file", description: "Your edited tables, in YAML", type: "file" },
    { name: "reset", description: "Go back to the defaults", type: "boolean" },
  ],
  async load(call) {
    const loaded = findCampaign(call, true);
    return { id: loaded.id, changes: call.file ? await changedTables(loaded, call.caller, call.file.bytes) : null };
  },
  run(_current, call, { id, changes }) {
    // In a DM, the current campaign may have changed while the file was read.
    const loaded = loadCampaign(call.service, id);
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
  },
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
