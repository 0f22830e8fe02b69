import { z } from "zod";
import { campaignSchema, draftSchema, type World, worldSchema } from "../engine/campaign.ts";
import { oncePer } from "../engine/memo.ts";
import { PUBLIC, REFEREE, seat, type View, type Viewer, viewOf } from "../engine/view.ts";
import type { Game } from "../games/game.ts";
import type { Stamp } from "../render/post.ts";
import type { Scene } from "../render/scene.ts";
import { type CampaignRecord, campaignRecord, stateOf } from "../store/campaigns.ts";
import { isStorageFault } from "../store/database.ts";
import { draftsOf } from "../store/drafts.ts";
import { type Referee, refereesOf, type Seat, seatsOf } from "../store/people.ts";
import { outlineOf } from "../store/set-aside.ts";
import { gameOf } from "./games.ts";
import { refuse } from "./refusals.ts";
import type { Caller, Service } from "./service.ts";
import { scheduleOf } from "./time/deadlines.ts";
import { timetableFor } from "./time/timetable.ts";

/** What there is also of a campaign that does not load. */
export interface StoredCampaign {
  service: Service;
  id: number;
  record: CampaignRecord;
  seats: readonly Seat[];
  referees: readonly Referee[];
}

/** One campaign as it stands, with its people. Stale after any change; reload it. */
export interface LoadedCampaign extends StoredCampaign {
  game: Game;
  world: World;
}

/** Compiled, which halves the time that a large state takes to check. */
const schemasOf = oncePer(({ ruleset }: Game) => ({
  campaign: z.compile(campaignSchema(ruleset)),
  draft: draftSchema(ruleset),
  world: z.compile(worldSchema(ruleset)),
}));

export const parseWorld = (game: Game, stored: unknown): World => schemasOf(game).world.parse(stored);

export function storedCampaign(service: Service, id: number): StoredCampaign {
  const { db } = service;
  const record = campaignRecord(db, id) ?? refuse({ kind: "campaign-gone" });
  return { service, id, record, seats: seatsOf(db, id), referees: refereesOf(db, id) };
}

export function readWorld({ service, id, record }: StoredCampaign): { game: Game; world: World } | { fault: unknown } {
  const { db } = service;
  if (record.fault) return { fault: record.fault };
  try {
    scheduleOf(service, id);
    const game = gameOf(record.rules);
    const { campaign, draft } = schemasOf(game);
    return { game, world: { campaign: stateOf(db, id, campaign), drafts: draftsOf(db, id, draft) } };
  } catch (fault) {
    if (isStorageFault(fault)) throw fault;
    return { fault };
  }
}

/** Each hears of a campaign that does not load and is not yet set aside, or the other way round. */
export const loadListeners = new WeakMap<Service, (id: number) => void>();

/** Gives nothing for a campaign that is set aside. */
export function tryLoading(service: Service, id: number): LoadedCampaign | undefined {
  const stored = storedCampaign(service, id);
  const read = readWorld(stored);
  if ("fault" in read !== stored.record.isSetAside) loadListeners.get(service)?.(id);
  // With the spread first, V8 would give each its own shape, and all that reads one would be slow.
  return "fault" in read ? undefined : { game: read.game, world: read.world, ...stored };
}

/** For work that has waited, during which the campaign may also have been deleted. */
export const loadIfStillThere = (service: Service, id: number): LoadedCampaign | undefined =>
  campaignRecord(service.db, id) && tryLoading(service, id);

export const loadCampaign = (service: Service, id: number): LoadedCampaign =>
  tryLoading(service, id) ?? refuse({ kind: "set-aside", id, name: outlineOf(service.db, id).name });

/** Without those that are set aside, which must not get in the way of the others. */
export const loadable = (service: Service, ids: readonly number[]): LoadedCampaign[] =>
  ids.flatMap((id) => tryLoading(service, id) ?? []);

export const campaignStamp = ({ id, record }: StoredCampaign): Stamp => ({ campaign: id, epoch: record.epoch });

export const turnStamp = (loaded: LoadedCampaign): Stamp => ({
  ...campaignStamp(loaded),
  turn: loaded.world.campaign.turn,
});

export const reload = ({ service, id }: LoadedCampaign): LoadedCampaign => loadCampaign(service, id);

export const seatOf = (loaded: StoredCampaign, userId: string): Seat | undefined =>
  loaded.seats.find((each) => each.userId === userId);

export const refereeOf = (loaded: StoredCampaign, userId: string): Referee | undefined =>
  loaded.referees.find((each) => each.userId === userId);

export function requireHouse(loaded: LoadedCampaign, caller: Caller): string {
  const { name, turn } = loaded.world.campaign;
  return seatOf(loaded, caller.userId)?.house ?? refuse({ kind: "not-seated", campaign: name, started: turn > 0 });
}

export function requireReferee(loaded: StoredCampaign, caller: Caller): Referee {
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
