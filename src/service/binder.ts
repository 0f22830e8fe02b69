import { campaignSchema, draftSchema, type World, worldSchema } from "../engine/campaign.ts";
import { oncePer } from "../engine/memo.ts";
import { PUBLIC, REFEREE, seat, type View, type Viewer, viewOf } from "../engine/view.ts";
import type { Stamp } from "../render/post.ts";
import type { Scene } from "../render/scene.ts";
import { type CampaignRecord, campaignRecord, stateOf } from "../store/campaigns.ts";
import { draftsOf } from "../store/drafts.ts";
import { type Referee, refereesOf, type Seat, seatsOf } from "../store/people.ts";
import type { Game } from "./games/game.ts";
import { gameOf } from "./games/registry.ts";
import { refuse } from "./refusals.ts";
import type { Caller, Service } from "./service.ts";
import { timetableFor } from "./time/timetable.ts";

/** One campaign as it stands, with its people: the referee's binder. Stale after any change; open it again. */
export interface Binder {
  service: Service;
  id: number;
  record: CampaignRecord;
  game: Game;
  world: World;
  seats: readonly Seat[];
  referees: readonly Referee[];
}

const schemasOf = oncePer(({ ruleset }: Game) => ({
  campaign: campaignSchema(ruleset),
  draft: draftSchema(ruleset),
  world: worldSchema(ruleset),
}));

export const parseWorld = (game: Game, stored: unknown): World => schemasOf(game).world.parse(stored);

export function openBinder(service: Service, id: number): Binder {
  const { db } = service;
  const record = campaignRecord(db, id) ?? refuse({ kind: "campaign-gone" });
  const game = gameOf(record.rules);
  const { campaign, draft } = schemasOf(game);
  const world = { campaign: stateOf(db, id, campaign), drafts: draftsOf(db, id, draft) };
  return { service, id, record, game, world, seats: seatsOf(db, id), referees: refereesOf(db, id) };
}

export const campaignStamp = ({ id, record }: Binder): Stamp => ({ campaign: id, epoch: record.epoch });

export const turnStamp = (binder: Binder): Stamp => ({ ...campaignStamp(binder), turn: binder.world.campaign.turn });

export const reopen = ({ service, id }: Binder): Binder => openBinder(service, id);

export const seatOf = (binder: Binder, userId: string): Seat | undefined =>
  binder.seats.find((each) => each.userId === userId);

export const refereeOf = (binder: Binder, userId: string): Referee | undefined =>
  binder.referees.find((each) => each.userId === userId);

export function requireHouse(binder: Binder, caller: Caller): string {
  const { name, turn } = binder.world.campaign;
  return seatOf(binder, caller.userId)?.house ?? refuse({ kind: "not-seated", campaign: name, started: turn > 0 });
}

export function requireReferee(binder: Binder, caller: Caller): Referee {
  return (
    refereeOf(binder, caller.userId) ??
    refuse({ kind: "not-referee", referees: binder.referees.map(({ userId }) => userId) })
  );
}

/** A referee who plays sees that seat only. */
export function viewerOf(binder: Binder, userId: string): Viewer {
  const own = seatOf(binder, userId);
  if (own) return seat(own.house);
  return refereeOf(binder, userId) ? REFEREE : PUBLIC;
}

/** For the referee's own commands: everything, once a referee who plays has openly asked for it this turn. */
export function deskViewerOf(binder: Binder, caller: Caller): Viewer {
  const isPeeking = requireReferee(binder, caller).peekTurn === binder.world.campaign.turn;
  return isPeeking ? REFEREE : viewerOf(binder, caller.userId);
}

export const viewFor = (binder: Binder, viewer: Viewer, world = binder.world): View =>
  viewOf(binder.game.ruleset, world, viewer);

export function sceneFor(binder: Binder, viewer: Viewer, world = binder.world): Scene {
  return {
    view: viewFor(binder, viewer, world),
    stamp: campaignStamp(binder),
    seats: binder.seats.map(({ house, userId, computer }) => ({ house, userId, computer })),
    referees: binder.referees.map(({ userId }) => userId),
    timetable: timetableFor(binder, viewer),
  };
}
