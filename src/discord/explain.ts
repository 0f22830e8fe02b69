import type { APIMessage } from "discord.js";
import { attempt, type Refusal, Refused } from "../engine/refusal.ts";
import { isDiskFull } from "../platform/disk.ts";
import { log, traceOf } from "../platform/log.ts";
import { hasShipWords, rewordedFrom } from "../render/club-words.ts";
import type { Button, Options, Post, Stamp } from "../render/post.ts";
import { DISK_FULL } from "../render/recovery.ts";
import { REFUSED_WHOLE, refusalPost } from "../render/refusals/post.ts";
import { choiceLabel, SERVICE_REFUSALS } from "../render/refusals/service.ts";
import { turnStamp } from "../service/loaded-campaign.ts";
import { holdForChoice } from "../service/mail/inbox.ts";
import type { ServiceRefusal } from "../service/refusals.ts";
import { isStorageFault } from "../service/service.ts";
import { wordRefusal } from "../service/wording.ts";
import { wordsOf } from "../service/words.ts";
import { type Call, type Command, findCampaign, locateCampaign, noteChoice } from "./command.ts";
import { reopenButtons } from "./forms.ts";
import { KEPT } from "./links.ts";

const NOT_SAVED: Post = refusalPost(SERVICE_REFUSALS["not-saved"]({ kind: "not-saved" }));

export const notSaved = (error: unknown): Post => (isDiskFull(error) ? DISK_FULL : NOT_SAVED);

/** The one kind of message that the bot sends without its outbox. */
export const isNotSaved = ({ content, interaction_metadata }: APIMessage): boolean =>
  [NOT_SAVED.text, DISK_FULL.text].includes(content) && !interaction_metadata;

/** Keeps the request on disk, and gives the button that sends it again. */
function keptButton(
  call: Call,
  command: Command,
  options: Options,
): (label: string, stamp: Stamp | undefined) => Button {
  const [file, picture] = [call.file, call.picture].map(
    (each) => each && { name: each.name, base64: each.bytes.toString("base64") },
  );
  const typed = "form" in call.options && { typed: call.options };
  holdForChoice(call.service, call.caller, { command: command.name, options, ...typed, file, picture });
  return (label, stamp) => ({
    label,
    command: KEPT,
    options: { id: call.caller.requestId },
    style: "primary",
    ...(stamp && { stamp }),
  });
}

function stampOf(call: Call, command: Command): Stamp | undefined {
  const found = attempt(() => findCampaign(call, command.name.startsWith("ref ")));
  return found.ok ? turnStamp(found.value) : undefined;
}

/** The way out of a refusal, where one press is enough. */
function waysOut(call: Call, command: Command, refusal: Refusal): Button[] {
  if ("suggestion" in refusal && typeof refusal.suggestion === "string" && command.correctable) {
    const corrected = { ...call.options, [command.correctable]: refusal.suggestion };
    return [keptButton(call, command, corrected)("Yes, use that", stampOf(call, command))];
  }
  if (refusal.kind === "which-battle" && command.options?.some(({ name }) => name === "battle")) {
    const again = keptButton(call, command, call.options)("", stampOf(call, command));
    const { numbers } = refusal as Refusal & { numbers: number[] };
    return numbers.map((battle) => ({ ...again, label: `Battle ${battle}`, options: { ...again.options, battle } }));
  }
  if (refusal.scope !== "service") return [];
  const known = refusal as Refusal & ServiceRefusal;
  if (known.kind === "edited")
    return [keptButton(call, command, call.options)("Send the edited text", stampOf(call, command))];
  if (known.kind === "report-repairs")
    return [
      keptButton(call, command, { ...call.options, battle: known.battle, sure: true })(
        "Send it as it is",
        stampOf(call, command),
      ),
    ];
  if (known.kind === "not-a-report") {
    const stamp = stampOf(call, command);
    return known.battles.slice(0, 5).map((battle) => ({
      label: `Report battle ${battle}`,
      command: "battle form",
      options: { battle },
      style: "primary",
      ...(stamp && { stamp }),
    }));
  }
  if (known.kind !== "which-campaign") return [];
  const button = keptButton(call, command, call.options);
  return known.campaigns.map((choice) => button(choiceLabel(choice, known.campaigns), choice.stamp));
}

/** One line's fault refuses the whole message, and its author must not think that the other lines stand. */
const costsOtherOrders = (call: Call, command: Command, { scope }: Refusal): boolean =>
  command.correctable === "text" &&
  scope !== "service" &&
  scope !== "engine" &&
  /[\n;,]\s*\S/.test(`${call.options.text ?? ""}`);

/** So does a file that cannot be read, with the orders that were written beside it. */
const costsItsText = (call: Call, command: Command, { scope, kind }: Refusal): boolean =>
  command.name === "message" &&
  `${call.options.text ?? ""}`.trim() !== "" &&
  (["one-file", "file-too-large", "download-failed"].includes(kind) || (scope === "sheet" && call.file !== undefined));

/** A game's own refusals have its words already. */
function inOwnWords(call: Call, refusal: Refusal): string {
  const text = wordRefusal(refusal);
  const found = "words" in refusal || !hasShipWords(text) ? undefined : attempt(() => locateCampaign(call));
  if (!found?.ok) return text;
  const worded = { ...refusal, ...wordsOf(found.value) };
  return rewordedFrom(worded, wordRefusal(worded), refusal);
}

function refusalAnswer(call: Call, command: Command | undefined, refusal: Refusal): Post {
  const words = inOwnWords(call, refusal);
  call.service.onRefusal(refusal);
  if (command) noteChoice(call);
  const reopen = command ? reopenButtons(call, command, refusal) : [];
  const buttons = command ? waysOut(call, command, refusal) : [];
  const rest =
    command &&
    buttons.length === 0 &&
    (costsOtherOrders(call, command, refusal) || costsItsText(call, command, refusal))
      ? `\n${REFUSED_WHOLE}`
      : "";
  return refusalPost(words + rest, [...buttons, ...reopen], buttons.length > 0 || refusal.kind === "chat");
}

/** Turns whatever stopped a request into words for its author. */
export function explain(call: Call, command: Command | undefined, error: unknown): Post {
  if (error instanceof Refused) {
    try {
      return refusalAnswer(call, command, error.refusal);
    } catch (fault) {
      // A refusal that has no words is a fault of the bot's, and must not pass for one of the disk.
      if (fault instanceof Refused || isStorageFault(fault)) throw fault;
      return explain(call, command, fault);
    }
  }
  log.error({ request: call.caller.requestId, command: command?.name, ...traceOf(error) }, "a request failed");
  return isStorageFault(error) ? notSaved(error) : refusalPost(SERVICE_REFUSALS.broken({ kind: "broken" }));
}
