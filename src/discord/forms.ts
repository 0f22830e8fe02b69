import type { Refusal } from "../engine/refusal.ts";
import type { Button, Form, Stamp } from "../render/post.ts";
import { campaignStamp, loadCampaign } from "../service/loaded-campaign.ts";
import { holdForChoice, readKept } from "../service/mail/inbox.ts";
import { type Call, type Command, type FormCommand, optionalText } from "./command.ts";
import { formNamed } from "./commands/index.ts";

/** The form carries its own name, so that a refusal can offer it again. `retry` then names what was typed. */
export function formFor({ name, form }: FormCommand, call: Call): Form {
  const retry = optionalText(call, "retry");
  const typed = retry === undefined ? undefined : readKept(call.service, call.caller, retry).typed;
  const made = form({ ...call, options: typed ?? call.options });
  const fields = made.fields.map((field) => (typed ? { ...field, value: String(typed[field.name] ?? "") } : field));
  return { ...made, options: { ...made.options, form: name }, fields };
}

/** With no turn, as the form may have been refused because the turn moved on while it was open. */
function stampFor({ service, stamp }: Call, { kind }: Refusal): Stamp | undefined {
  if (!stamp) return undefined;
  return kind === "before-rewind"
    ? campaignStamp(loadCampaign(service, stamp.campaign))
    : { campaign: stamp.campaign, epoch: stamp.epoch };
}

/** Discord lets no form answer a form, and a button holds too little: the text waits on disk, for its author alone. */
export function reopenButtons(call: Call, command: Command, refusal: Refusal): Button[] {
  const form = formNamed(optionalText(call, "form") ?? "");
  if (!form) return [];
  const { service, caller, options } = call;
  holdForChoice(service, caller, { command: command.name, options, typed: options });
  const stamp = stampFor(call, refusal);
  return [{ label: "Correct it", command: form.name, options: { retry: caller.requestId }, ...(stamp && { stamp }) }];
}
