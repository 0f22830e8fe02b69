import { createHash } from "node:crypto";
import { type APIMessage, type REST, type RequestData, Routes } from "discord.js";
import { log, traceOf } from "../../log.ts";
import { boardStage } from "../../render/board.ts";
import type { Scene } from "../../render/scene.ts";
import { type Letter, type Outbox, type Progress, postsOf } from "../../service/mail/delivery.ts";
import { compareIds, isForGood, isOwnPost, laterOf, messagesAfter, openDm, parkingCode } from "../history.ts";
import { type Page, paginate, requestOf } from "../pages.ts";
import { isWhole, type Parcel, recognise } from "./in-flight.ts";

/** The message is gone, or its thread is archived. */
const NOT_EDITABLE: unknown[] = [10008, 50083];
/** The code under which a letter is parked when the fault is the bot's own. */
const UNMADE = 0;
/** How far this machine's clock may be ahead of Discord's. */
const CLOCK_SLACK_MS = 60 * 60_000;

/** A page could not be worded or drawn, and no retry would change that. */
class Unmade extends Error {}

function parcelOf(letter: Letter): Parcel | undefined {
  try {
    const pages = postsOf(letter.notice).flatMap(paginate);
    return { letter, pages, progress: { pages: letter.pagesSent, messageId: null } };
  } catch (error) {
    log.error({ letter: letter.id, ...traceOf(error) }, "a message could not be made");
    return undefined;
  }
}

const drawn = (letter: Letter, page: Page, more?: object): Promise<RequestData> =>
  requestOf(page, more).catch((error: unknown) => {
    log.error({ letter: letter.id, ...traceOf(error) }, "a picture could not be drawn");
    throw new Unmade();
  });

export interface Route {
  rest: REST;
  outbox: Outbox;
  botId: string;
  /** Whether the bot may be off the server that the letter is about. */
  hasLeft(letter: Letter): boolean;
}

/** One recipient's letters, sent in order. A failure that may pass is thrown. */
export class Lane {
  /** After a start, and after a request that got no clear answer, a waiting letter may be in Discord already. */
  isInDoubt: boolean;
  /** Since the last step began, there is new mail or a refusal may have been mended. */
  isWoken = false;
  /** Whether parked letters are to be tried. The first refusal ends that, so it costs one request. */
  private triesParked = false;
  private begun: { id: number; progress: Progress } | undefined;

  constructor(
    private readonly name: string,
    private readonly route: Route,
    isInDoubt: boolean,
  ) {
    this.isInDoubt = isInDoubt;
  }

  /** Sends or parks one letter. False if there was none. */
  async step(): Promise<boolean> {
    const { outbox } = this.route;
    if (this.isInDoubt) await this.checkHistory();
    const { begun } = this;
    this.begun = undefined;
    this.triesParked ||= this.isWoken;
    this.isWoken = false;
    const letter = (begun && outbox.letter(begun.id)) ?? outbox.next(this.name, this.triesParked);
    if (!letter) return false;
    const parcel = parcelOf(letter);
    if (parcel && begun?.id === letter.id) parcel.progress = begun.progress;
    if (parcel) await this.deliver(parcel);
    else outbox.park(letter, UNMADE, { pages: 0, messageId: null });
    return true;
  }

  private async checkHistory(): Promise<void> {
    const { rest, outbox, botId } = this.route;
    const letters = [...outbox.letters(this.name, true)];
    const address = letters[0]?.address;
    if (address?.channelId) {
      const oldest = letters.reduce((time, { createdAt }) => Math.min(time, createdAt), Number.POSITIVE_INFINITY);
      const after = laterOf(address.lastSentId, oldest - CLOCK_SLACK_MS);
      const history = await messagesAfter(rest, address.channelId, after).catch((error: unknown) =>
        isForGood(error) ? undefined : Promise.reject(error),
      );
      // The doubt stays, for when the channel can be read again.
      if (!history) return;
      const own = history.filter((message) => isOwnPost(message, botId));
      const parcels = own.length > 0 ? letters.flatMap((letter) => parcelOf(letter) ?? []) : [];
      for (const parcel of recognise(own, parcels)) await this.credit(parcel, address.channelId);
    }
    this.isInDoubt = false;
  }

  private async credit(parcel: Parcel, channelId: string): Promise<void> {
    const { letter, progress } = parcel;
    // A status message is only taken note of. Its row stays, and becomes an edit.
    if (letter.notice.kind === "board")
      await this.adoptBoard(letter, letter.notice.scene, channelId, progress.messageId);
    else if (isWhole(parcel)) this.route.outbox.markDelivered(letter, progress.messageId);
    else this.begun = { id: letter.id, progress };
  }

  private async deliver(parcel: Parcel): Promise<void> {
    const { outbox } = this.route;
    const { letter, pages } = parcel;
    try {
      const channelId = await this.channelOf(letter);
      if (letter.notice.kind === "board") await this.postBoard(parcel, letter.notice.scene, channelId);
      else
        for (const [i, page] of [...pages.entries()].slice(parcel.progress.pages))
          parcel.progress = { pages: i + 1, messageId: await this.post(letter, channelId, page, i) };
      outbox.markDelivered(letter, parcel.progress.messageId);
    } catch (error) {
      if (parcel.progress.messageId) this.begun = { id: letter.id, progress: parcel.progress };
      if (!isForGood(error) && !(error instanceof Unmade)) throw error;
      this.begun = undefined;
      // The campaign may have moved, or gone, while the request was out.
      const channelId = outbox.letter(letter.id)?.address.channelId;
      if (letter.address.to === "channel" && channelId !== letter.address.channelId) return;
      this.triesParked = false;
      const code = isForGood(error) ? parkingCode(error, () => this.route.hasLeft(letter)) : UNMADE;
      outbox.park(letter, code, parcel.progress);
    }
  }

  private async channelOf({ address }: Letter): Promise<string> {
    if (address.to === "channel") return address.channelId;
    if (address.channelId) return address.channelId;
    const id = await openDm(this.route.rest, address.userId);
    this.route.outbox.noteDmChannel(address.userId, id);
    return id;
  }

  /** For a few minutes, the nonce makes the client's own retry return the first message, instead of a twin. */
  private async post(letter: Letter, channelId: string, page: Page, index: number): Promise<string> {
    const name = [channelId, letter.createdAt, letter.id, index].join(" ");
    const nonce = createHash("sha256").update(name).digest("base64url").slice(0, 25);
    const request = await drawn(letter, page, { nonce, enforce_nonce: true });
    return ((await this.route.rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
  }

  private async postBoard({ letter, pages: [page] }: Parcel, scene: Scene, channelId: string): Promise<void> {
    const old = letter.address.to === "channel" ? letter.address.board : null;
    if (!page) return;
    if (old?.stage === boardStage(scene)) {
      const request = await drawn(letter, page);
      if (await isStillThere(this.route.rest.patch(Routes.channelMessage(channelId, old.messageId), request))) return;
    }
    await this.adoptBoard(letter, scene, channelId, await this.post(letter, channelId, page, 0));
  }

  /** The old one goes before the new one is noted, so that a crash between the two leaves neither behind. */
  private async adoptBoard(letter: Letter, scene: Scene, channelId: string, id: string | null): Promise<void> {
    const { rest, outbox } = this.route;
    const address = outbox.letter(letter.id)?.address;
    if (!id || address?.to !== "channel" || address.channelId !== channelId) return;
    const old = address.board?.messageId;
    if (old && compareIds(old, id) >= 0) return;
    if (old)
      await rest
        .delete(Routes.channelMessage(channelId, old))
        .catch((error: unknown) => isForGood(error) || Promise.reject(error));
    outbox.noteBoard(scene.stamp.campaign, id, boardStage(scene));
  }
}

/** Where the status message cannot be edited a new one is posted, which also wakes an archived thread. */
const isStillThere = (request: Promise<unknown>): Promise<boolean> =>
  request.then(
    () => true,
    (error: unknown) => (isForGood(error) && NOT_EDITABLE.includes(error.code) ? false : Promise.reject(error)),
  );
