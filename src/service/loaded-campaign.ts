import { campaignSchema, draftSchema, type World, worldSchema } from "../engine/campaign.ts";
import { oncePer } from "../engine/memo.ts";
import { PUBLIC, REFEREE, seat, type View, type Viewer, viewOf } from "../engine/view.ts";
import type { Game } from "../games/game.ts";
import type { Stamp } from "../render/post.ts";
import type { Scene } from "../render/scene.ts";
import { type CampaignRecord, campaignRecord, stateOf } from "../store/campaigns.ts";
import { draftsOf } from "../store/drafts.ts";
import { type Referee, refereesOf, type Seat, seatsOf } from "../store/people.ts";
import { gameOf } from "./games.ts";
import { refuse } from "./refusals.ts";
import type { Caller, Service } from "./service.ts";
import { timetableFor } from "./time/timetable.ts";

/** One campaign as it stands, with its people. Stale after any change; reload it. */
export interface LoadedCampaign {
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

export function loadCampaign(service: Service, id: number): LoadedCampaign {
  const { db } = service;
  const record = campaignRecord(db, id) ?? refuse({ kind: "campaign-gone" });
  const game = gameOf(record.rules);
  const { campaign, draft } = schemasOf(game);
  const world = { campaign: stateOf(db, id, campaign), drafts: draftsOf(db, id, draft) };
  return { service, id, record, game, world, seats: seatsOf(db, id), referees: refereesOf(db, id) };
}

export const campaignStamp = ({ id, record }: LoadedCampaign): Stamp => ({ campaign: id, epoch: record.epoch });

export const turnStamp = (loaded: LoadedCampaign): Stamp => ({
  ...campaignStamp(loaded),
  turn: loaded.world.campaign.turn,
});

export const reload = ({ service, id }: LoadedCampaign): LoadedCampaign => loadCampaign(service, id);

export const seatOf = (loaded: LoadedCampaign, userId: string): Seat | undefined =>
  loaded.seats.find((each) => each.userId === userId);

export const refereeOf = (loaded: LoadedCampaign, userId: string): Referee | undefined =>
  loaded.referees.find((each) => each.userId === userId);

export function requireHouse(loaded: LoadedCampaign, caller: Caller): string {
  const { name, turn } = loaded.world.campaign;
  return seatOf(loaded, caller.userId)?.house ?? refuse({ kind: "not-seated", campaign: name, started: turn > 0 });
}

export function requireReferee(loaded: LoadedCampaign, caller: Caller): Referee {
  return (
    refereeOf(loaded, caller.userId) ??
    refuse({ kind: "not-referee", referees: loaded.referees.map(({ userId }) => userId) })
  );
}

/** A referee who plays sees that seat only. */
export function viewerOf(loaded: LoadedCampaign, userId: string): Viewer {
  const own = seatOf(loaded, userId);
  if (own) return seat(own.house);
  return refereeOf(loaded, userId) ? REFEREE : PUBLIC;
}

/** For the referee's own commands: everything, once a referee who plays has openly asked for it this turn. */
export function deskViewerOf(loaded: LoadedCampaign, caller: Caller): Viewer {
  const isPeeking = requireReferee(loaded, caller).peekTurn === loaded.world.campaign.turn;
  return isPeeking ? REFEREE : viewerOf(loaded, caller.userId);
}

export const viewFor = (loaded: LoadedCampaign, viewer: Viewer, world = loaded.world): View =>
  viewOf(loaded.game.ruleset, world, viewer);

export function sceneFor(loaded: LoadedCampaign, viewer: Viewer, world = loaded.world): Scene {
  return {
    view: viewFor(loaded, viewer, world),
    stamp: campaignStamp(loaded),
    seats: loaded.seats.map(({ house, userId, computer }) => ({ house, userId, computer })),
    referees: loaded.referees.map(({ userId }) => userId),
    timetable: timetableFor(loaded, viewer),
  };
}
