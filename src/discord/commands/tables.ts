import { heading } from "../../render/scene.ts";
import { names } from "../../render/text.ts";
import { setTables, tablesFile } from "../../service/tables.ts";
import { campaignCommand, flag } from "../command.ts";
import { done } from "./replies.ts";

export const refTables = campaignCommand({
  name: "ref tables",
  description: "Get the house-default tables as a file, or replace them from one",
  forReferee: true,
  options: [
    { name: "file", description: "Your edited tables, in YAML", type: "file" },
    { name: "reset", description: "Go back to the defaults", type: "boolean" },
  ],
  run(binder, call) {
    if (call.file || flag(call, "reset")) {
      const changed = setTables(binder, call.caller, call.file?.bytes ?? null);
      return done(
        binder,
        call,
        changed.length > 0 ? `Replaced and announced: ${names(changed)}.` : "Those tables are in force already.",
      );
    }
    const { name, rules } = binder.world.campaign;
    return {
      text: `${heading(name, "House defaults")}\n➡️ Edit this file, and send it back with \`/ref tables file:\`. It is checked before anything changes.`,
      files: [{ name: `${rules}-tables.yaml`, content: tablesFile(binder, call.caller) }],
    };
  },
});
