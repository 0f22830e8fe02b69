import { attempt, unwrap } from "../../engine/refusal.ts";
import { looksLikeSheet } from "../../intake/sheet/detect.ts";
import { decodeText, readTable, type Table } from "../../intake/table/read.ts";
import { refuse as refuseFile } from "../../intake/table/refusals.ts";
import { ANSWERS } from "../../render/answers.ts";
import { importFleet } from "../../service/fleets.ts";
import { type LoadedCampaign, reload, requireHouse } from "../../service/loaded-campaign.ts";
import { changeOrders, readText } from "../../service/orders.ts";
import { type Answer, type Call, campaignCommand, findCampaign, flag, optionalText } from "../command.ts";
import { takeText } from "./orders.ts";

/** What Discord makes of a long paste. */
const LONG_PASTE = "message.txt";

interface Contents {
  table: Table | undefined;
  written: string;
}

async function open(call: Call): Promise<Contents> {
  const loaded = findCampaign(call);
  requireHouse(loaded, call.caller);
  if (call.file?.name === LONG_PASTE) {
    // Moved into the text, so that a correction of it stands alone.
    call.options.text = [optionalText(call, "text"), unwrap(decodeText(call.file.bytes))].filter(Boolean).join("\n");
    call.file = undefined;
  }
  const written = optionalText(call, "text") ?? "";
  if (call.file) return { table: unwrap(await readTable(call.file)), written };
  if (!looksLikeSheet(written, loaded.game.sheet)) return { table: undefined, written };
  return { table: unwrap(await readTable({ text: written })), written: "" };
}

function take(loaded: LoadedCampaign, call: Call, { table, written }: Contents): Answer {
  if (!table) return takeText(loaded, call, written);
  const house = requireHouse(loaded, call.caller);
  const fleet = importFleet(loaded, call.caller, house, table, "replace");
  const reading = readText(reload(loaded), house, written);
  return reading.kind === "orders" ? [fleet, changeOrders(reload(loaded), call.caller, reading)] : fleet;
}

/** A DM: orders, a word such as `status`, or a fleet sheet, attached or pasted. */
export const directMessage = campaignCommand({
  name: "message",
  correctable: "text",
  load: open,
  run(loaded, call, contents) {
    if (!flag(call, "picture")) return take(loaded, call, contents);
    const taken = attempt(() => take(loaded, call, contents));
    // With no order in the text, the picture was the point: most likely a photograph of a fleet sheet.
    if (!taken.ok && taken.refusal.kind === "chat") refuseFile({ kind: "foreign-file", what: "picture" });
    return [unwrap(taken), { text: ANSWERS.pictureNotRead }].flat();
  },
});
