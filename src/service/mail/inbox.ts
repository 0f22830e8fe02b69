import { z } from "zod";
import { markHandled, wasHandled } from "../../store/history.ts";
import { dropKeptCall, keptCall, noteDm, saveCall } from "../../store/people.ts";
import { refuse } from "../refusals.ts";
import type { Caller, Service } from "../service.ts";
import { mailAnswer } from "./mail.ts";
import type { Notice } from "./notice.ts";

export const wasAnswered = ({ db }: Service, requestId: string): boolean => wasHandled(db, requestId);

/** What a DM changes, its answer, and the mark that it has been read all commit together. */
export function answerDm(
  service: Service,
  caller: Caller,
  dm: { channelId: string; messageId: string | null },
  answer: () => Notice[],
): Promise<void> {
  // Not `Service.once`: a DM always writes, and each job of a shared commit has its own savepoint already.
  return service.commitTogether(() => {
    if (wasHandled(service.db, caller.requestId)) return;
    for (const notice of answer()) mailAnswer(service, caller.userId, notice);
    if (dm.messageId) noteDm(service.db, caller.userId, dm.channelId, dm.messageId);
    markHandled(service.db, caller.requestId, service.now());
  });
}

export const optionsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const uploadSchema = z.object({ name: z.string(), base64: z.string() });

const keptSchema = z.object({
  command: z.string(),
  options: optionsSchema,
  /** Of a form: as it was sent, where `options` may hold a correction. */
  typed: optionsSchema.optional(),
  file: uploadSchema.optional(),
  picture: uploadSchema.optional(),
});

/** A request that a button can finish. Only a user's latest is kept. */
export type KeptRequest = z.infer<typeof keptSchema>;

export const holdForChoice = ({ db }: Service, caller: Caller, kept: KeptRequest): void =>
  saveCall(db, caller.userId, caller.requestId, kept);

export function readKept({ db }: Service, caller: Caller, id: string): KeptRequest {
  const kept = keptCall(db, caller.userId, id);
  return kept === undefined ? refuse({ kind: "spent-button" }) : keptSchema.parse(kept);
}

export const spendKept = ({ db }: Service, caller: Caller, id: string): void => dropKeptCall(db, caller.userId, id);
