import { setTimeout as sleep } from "node:timers/promises";
import {
  type AutocompleteInteraction,
  type Interaction,
  MessageFlags,
  type RepliableInteraction,
  Routes,
} from "discord.js";
import { foldTyped } from "../engine/names.ts";
import { attempt } from "../engine/refusal.ts";
import { log, traceOf } from "../platform/log.ts";
import { OUTAGE_POSTS } from "../render/outages.ts";
import type { Post } from "../render/post.ts";
import { clip } from "../render/text.ts";
import { UNDELIVERED_POSTS } from "../render/undelivered.ts";
import { spendPress } from "../service/confirmations.ts";
import { postsOf } from "../service/mail/delivery.ts";
import { readKept, spendKept, wasAnswered } from "../service/mail/inbox.ts";
import { causeOf } from "../service/mail/refusal-codes.ts";
import { withOdds } from "../service/odds.ts";
import { MOST_PICTURE_BYTES } from "../service/pictures/upload.ts";
import { refuse } from "../service/refusals.ts";
import { download } from "./attachments.ts";
import type { BotContext } from "./bot-context.ts";
import { type Answer, type Call, type Command, type FormCommand, text } from "./command.ts";
import { commandNamed, formNamed } from "./commands/index.ts";
import { modalOf } from "./components.ts";
import { explain, notSaved } from "./explain.ts";
import { formFor } from "./forms.ts";
import { KEPT } from "./links.ts";
import { paginate } from "./pages.ts";

import { type Request, requestFrom } from "./request.ts";
import { sendPage } from "./send-page.ts";

/** How long a public answer may take before it is deferred, and so before it is known to be no refusal. */
const PATIENCE_MS = 1000;
/** One that is older than this on arrival, as after a resume, may have lapsed already. */
const LATE_MS = 2000;

interface RequestResult {
  posts: Post[];
  refused: boolean;
}

const postsIn = (answer: Answer): Post[] =>
  [answer].flat().flatMap((part) => ("kind" in part ? postsOf(part) : [part]));

function unkeep(call: Call): { name: string; call: Call } {
  const { command, options: kept, ...uploads } = readKept(call.service, call.caller, text(call, "id"));
  // The button may supply what the request lacked.
  const { id: _, ...supplied } = call.options;
  const options = { ...kept, ...supplied };
  const [file, picture] = [uploads.file, uploads.picture].map(
    (each) => each && { name: each.name, bytes: Buffer.from(each.base64, "base64") },
  );
  return { name: command, call: { ...call, options, file, picture } };
}

/** One request, from its options to the words of its answer. It needs no client. */
export async function handleRequest(
  { service, apiUrl }: Pick<BotContext, "service" | "apiUrl">,
  request: Request,
): Promise<RequestResult> {
  let { call, name } = request;
  let command: Command | undefined;
  try {
    if (name === KEPT) ({ call, name } = unkeep(call));
    const found = commandNamed(name) ?? refuse({ kind: "spent-button" });
    command = found;
    if (request.attached) call.file = await download(request.attached, apiUrl, found.mostFileBytes);
    if (request.picture) call.picture = await download(request.picture, apiUrl, MOST_PICTURE_BYTES);
    const fetched = await found.load?.(call);
    // Worded inside the transaction, so that "nothing changed" stays true if the wording fails.
    const posts = service.once(call.caller.requestId, () => {
      if (request.name === KEPT) spendKept(service, call.caller, text(request.call, "id"));
      if (found.countsOnce && call.press) spendPress(service, call.press);
      return postsIn(found.run(call, fetched));
    });
    return { posts: posts ?? [], refused: false };
  } catch (error) {
    try {
      return { posts: [explain(call, command, error)], refused: true };
    } catch (error) {
      log.error({ request: call.caller.requestId, ...traceOf(error) }, "a refusal could not be made");
      return { posts: [notSaved(error)], refused: true };
    }
  }
}

/** The first page fills the placeholder or replaces the panel, unless `onlyFollowUps`. */
async function send(
  { answers, names, service }: BotContext,
  interaction: RepliableInteraction,
  posts: readonly Post[],
  isPrivate: boolean,
  onlyFollowUps: boolean,
): Promise<void> {
  const { applicationId, token } = interaction;
  const counted = await withOdds(posts);
  const named = await names.writeIn(counted).catch(() => counted);
  for (const [i, page] of named.flatMap(paginate).entries()) {
    if (i === 0 && !onlyFollowUps) {
      await sendPage(page, {}, service, (request) =>
        answers.patch(Routes.webhookMessage(applicationId, token), { ...request, auth: false }),
      );
    } else {
      await sendPage(page, { flags: isPrivate ? MessageFlags.Ephemeral : 0 }, service, (request) =>
        answers.post(Routes.webhook(applicationId, token), { ...request, auth: false }),
      );
    }
  }
}

/** A preview may write too, if only to note which campaign is meant. */
const asksFirst = (posts: readonly Post[]): boolean =>
  posts.some(({ controls = [] }) =>
    controls.flat().some((each) => "label" in each && each.label === "Confirm" && each.style === "danger"),
  );

/** Says so if the answer cannot be drawn or Discord will not take it, or the user would watch "thinking" for ever. */
async function deliver(
  botContext: BotContext,
  interaction: RepliableInteraction,
  { posts, refused }: RequestResult,
  isPrivate: boolean,
  onlyFollowUps: boolean,
): Promise<void> {
  try {
    await send(botContext, interaction, posts, isPrivate, onlyFollowUps);
  } catch (error) {
    const counted = wasAnswered(botContext.service, interaction.id) && !asksFirst(posts);
    const apology = OUTAGE_POSTS.unshown(refused ? "refused" : counted ? "counted" : "unchanged");
    // A follow-up fills the placeholder if that is still there, and never replaces a page that has arrived.
    await send(botContext, interaction, [apology], isPrivate, true).catch(() => {});
    throw error;
  }
}

/** A retry after a lost answer is told that it acknowledged twice, which is as good as once. */
const acknowledged = (ack: Promise<unknown>): Promise<boolean> =>
  ack.then(
    () => true,
    (error: unknown) => {
      if ((error as { code?: unknown }).code === 40060) return true;
      log.warn(traceOf(error), "a command could not be acknowledged, so Discord has told its user that it failed");
      return false;
    },
  );

const defer = (interaction: RepliableInteraction, isPrivate: boolean): Promise<boolean> =>
  acknowledged(interaction.deferReply(isPrivate ? { flags: MessageFlags.Ephemeral } : {}));

async function answer(botContext: BotContext, interaction: RepliableInteraction, request: Request): Promise<void> {
  const inGuild = interaction.inGuild();
  const isPublic = commandNamed(request.name)?.isPublic ?? false;
  const source =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage())
      ? interaction
      : undefined;
  // A secret must never replace a message that others can see.
  const mayReplace = isPublic || !inGuild || source?.message.flags.has(MessageFlags.Ephemeral);
  const inPlace = source !== undefined && request.inPlace && mayReplace;
  const queue = async (isReady: () => Promise<boolean> | boolean): Promise<RequestResult | null> => {
    const outcome = await botContext.catchUp.takeInteraction(request.call.caller, request.call.stamp, () =>
      // If Discord has already told the user that it failed, it must not count.
      botContext.userQueue.enter(interaction.user.id, async () =>
        (await isReady()) ? handleRequest(botContext, request) : null,
      ),
    );
    if (outcome !== undefined) return outcome;
    return (await isReady()) ? { posts: [OUTAGE_POSTS.restarting()], refused: true } : null;
  };

  if (isPublic && !inPlace) {
    const isLate = botContext.service.now() - interaction.createdTimestamp > LATE_MS;
    let deferred = isLate ? defer(interaction, false) : undefined;
    const work = queue(() => deferred ?? true);
    const early = isLate ? undefined : await Promise.race([work, sleep(PATIENCE_MS, undefined, { ref: false })]);
    const isPrivate = inGuild && (early?.refused ?? false);
    deferred ??= defer(interaction, isPrivate);
    const outcome = (await deferred) && (await work);
    if (outcome) await deliver(botContext, interaction, outcome, isPrivate, false);
    return;
  }
  const ready = inPlace ? acknowledged(source.deferUpdate()) : defer(interaction, inGuild);
  const outcome = await queue(() => ready);
  if (outcome)
    await deliver(
      botContext,
      interaction,
      outcome,
      inGuild && (!isPublic || outcome.refused),
      !!inPlace && outcome.refused,
    );
}

/** Only the status says that DMs are refused, so that a player who wants none is not told at every press. */
async function sendWaitingDms(
  botContext: BotContext,
  interaction: RepliableInteraction,
  { name }: Request,
): Promise<void> {
  const code = await botContext.retryDms(interaction.user.id);
  if (code !== undefined && name === "status")
    await send(botContext, interaction, [UNDELIVERED_POSTS.noDms(causeOf(code))], true, true);
}

async function openForm(
  botContext: BotContext,
  interaction: RepliableInteraction,
  command: FormCommand,
  call: Call,
): Promise<void> {
  if (interaction.isModalSubmit()) return;
  let modal: ReturnType<typeof modalOf>;
  try {
    modal = modalOf(formFor(command, call));
  } catch (error) {
    if (await defer(interaction, true))
      await send(botContext, interaction, [explain(call, undefined, error)], true, false);
    return;
  }
  await interaction.showModal(modal);
}

async function complete(interaction: AutocompleteInteraction, { name, call }: Request): Promise<void> {
  const focused = interaction.options.getFocused(true);
  const option = commandNamed(name)?.options?.find((each) => each.name === focused.name);
  const all = attempt(() => option?.suggest?.(call) ?? []);
  const words = foldTyped(String(focused.value)).split(" ");
  const choices = (all.ok ? all.value : [])
    .map((choice) => (typeof choice === "string" ? { name: choice, value: choice } : choice))
    .filter(
      (choice) => String(choice.value).length <= 100 && words.every((word) => foldTyped(choice.name).includes(word)),
    );
  await interaction.respond(choices.slice(0, 25).map((choice) => ({ ...choice, name: clip(choice.name, 100) })));
}

export async function onInteraction(botContext: BotContext, interaction: Interaction): Promise<void> {
  try {
    const request = requestFrom(botContext.service, interaction);
    const { caller, users } = request.call;
    for (const { id, name } of [{ id: caller.userId, name: caller.userName }, ...users])
      botContext.names.note(id, name);
    const form = formNamed(request.name);
    if (interaction.isAutocomplete()) await complete(interaction, request);
    else if (form) await openForm(botContext, interaction, form, request.call);
    else {
      await answer(botContext, interaction, request);
      await sendWaitingDms(botContext, interaction, request);
    }
  } catch (error) {
    log.warn({ request: interaction.id, ...traceOf(error) }, "an answer did not reach Discord");
  }
}
