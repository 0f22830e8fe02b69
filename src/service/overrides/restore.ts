import type { Campaign, World } from "../../engine/campaign.ts";
import type { FactChange } from "../../engine/events.ts";
import { changesBetween, factsOf } from "../../engine/facts.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { seat, type Viewer } from "../../engine/view.ts";
import { type DiceNews, housePost } from "../../render/referee/going-back.ts";
import { campaignIdInChannel, updateCampaign } from "../../store/campaigns.ts";
import { dropFromOutbox } from "../../store/outbox.ts";
import { endPeeks, mailAbout } from "../../store/overrides.ts";
import { saveWorld } from "../act.ts";
import { type LoadedCampaign, loadCampaign, reload, sceneFor, viewFor } from "../loaded-campaign.ts";
import { mailSeat } from "../mail/mail.ts";
import type { Notice } from "../mail/notice.ts";
import { renewSecret } from "../new-secret.ts";
import { restartDeadlines, syncDeadlines } from "../time/deadlines.ts";

export const changesFor = (loaded: LoadedCampaign, viewer: Viewer, from: World, to: World): FactChange[] =>
  changesBetween(
    factsOf(loaded.game.ruleset, viewFor(loaded, viewer, from)),
    factsOf(loaded.game.ruleset, viewFor(loaded, viewer, to)),
  );

export const revives = ({ world }: LoadedCampaign, to: World): boolean =>
  world.campaign.phase === "over" && to.campaign.phase !== "over";

/** The channel's commands reach its newest campaign only. */
export function requireOwnChannel(loaded: LoadedCampaign, to: World): void {
  const { service, id, record } = loaded;
  const newest = campaignIdInChannel(service.db, record.guildId, record.channelId) ?? id;
  if (revives(loaded, to) && newest !== id)
    refuseOverride({ kind: "newer-campaign", name: loadCampaign(service, newest).world.campaign.name });
}

type TurnAndPhase = Pick<Campaign, "turn" | "phase">;

const rankOf = ({ turn, phase }: TurnAndPhase): number => 3 * turn + ["battles", "over"].indexOf(phase);

/** Reminders go too, as their deadlines do. What the referee has announced or whispered stays. */
function isOfUndoneFuture(notice: Notice, now: TurnAndPhase): boolean {
  if (notice.kind === "post") return "otherwise" in notice;
  if (notice.kind === "news" && notice.heard.every(({ event }) => event.kind === "whispered")) return false;
  const stage = notice.kind === "receipt" ? notice.receipt : "scene" in notice ? notice.scene.view : now;
  return rankOf(stage) > rankOf(now);
}

export interface Restored {
  loaded: LoadedCampaign;
  dice: DiceNews | null;
}

/** `jump`: to another stage of play. `buttons`: within one, but older buttons could now mean something else. */
export type Reach = "jump" | "buttons" | "facts";

/** Puts another world in today's place. Seats, referees and entered dice are no part of it, and stay. */
export function restore(before: LoadedCampaign, world: World, reach: Reach): Restored {
  const { service, id, record } = before;
  const { db } = service;
  requireOwnChannel(before, world);
  const endsIt = before.world.campaign.phase !== "over" && world.campaign.phase === "over";
  const published: DiceNews | null = endsIt ? { kind: "published", secret: record.secret } : null;
  const dice = revives(before, world) ? renewSecret(before) : published;
  saveWorld(before, world);
  if (reach !== "facts") updateCampaign(db, id, { epoch: record.epoch + 1 });
  if (reach === "jump") {
    updateCampaign(db, id, { turnOpenedAt: service.now() });
    // A peek lasts for its turn, and must not come back unannounced when that turn does.
    endPeeks(db, id);
    const undone = mailAbout(db, id).filter(({ notice }) => isOfUndoneFuture(notice as Notice, world.campaign));
    for (const row of undone) dropFromOutbox(db, row.id);
  }
  const loaded = reload(before);
  if (reach === "jump") restartDeadlines(loaded);
  else syncDeadlines(loaded);
  return { loaded, dice };
}

/** Its orders as they now stand, and fresh buttons. With `since`, also what has changed in its own facts. */
export function tellHouse(loaded: LoadedCampaign, house: string, news: string, since?: World): void {
  const changes = since ? changesFor(loaded, seat(house), since, loaded.world) : [];
  mailSeat(loaded, house, () => ({
    kind: "post",
    post: housePost(sceneFor(loaded, seat(house)), loaded.game.presenter, news, changes),
  }));
}
