import { isPostponed } from "../engine/battle.ts";
import { allCalled } from "../engine/names.ts";
import { attempt } from "../engine/refusal.ts";
import { PUBLIC } from "../engine/view.ts";
import { awaitedHouses } from "../engine/waiting.ts";
import type { Stamp } from "../render/post.ts";
import { campaignIdInChannel } from "../store/campaigns.ts";
import { doubtChoice } from "../store/current-campaign.ts";
import { campaignIdsRefereedBy, saveReferee, saveSeat, seatsOfUser, updateUser, userRecord } from "../store/people.ts";
import { outlineOf } from "../store/set-aside.ts";
import {
  type LoadedCampaign,
  loadable,
  loadCampaign,
  refereeOf,
  reload,
  seatOf,
  storedCampaign,
  turnStamp,
  viewFor,
} from "./loaded-campaign.ts";
import { refuse } from "./refusals.ts";
import type { Caller, Service } from "./service.ts";

/** How a request says which campaign it means, if it does. */
export interface CampaignHint {
  stamp?: Stamp | undefined;
  /** The controls of a postponed battle outlive their turn. */
  battle?: number | undefined;
  /** A name, or `#id` as autocomplete gives it. */
  name?: string | undefined;
  /** In a DM, a referee's command looks among the campaigns that the caller referees. */
  asReferee?: boolean;
}

const isLive = (loaded: LoadedCampaign): boolean => loaded.world.campaign.phase !== "over";

function campaignIdsOf({ db }: Service, userId: string, asReferee: boolean): number[] {
  const seated = asReferee ? [] : seatsOfUser(db, userId).filter((seat) => seat.takesDms);
  return seated.length > 0 ? seated.map((seat) => seat.campaignId) : campaignIdsRefereedBy(db, userId);
}

/** Played or refereed, also those that are set aside. */
export const ownCampaignIds = (service: Service, userId: string): number[] => [
  ...new Set([...campaignIdsOf(service, userId, false), ...campaignIdsOf(service, userId, true)]),
];

/** The campaigns that a user can reach by DM. */
export const campaignsOf = (service: Service, userId: string, asReferee = false): LoadedCampaign[] =>
  loadable(service, campaignIdsOf(service, userId, asReferee));

function chooseCampaign(loaded: LoadedCampaign, userId: string): void {
  updateUser(loaded.service.db, userId, { currentCampaignId: loaded.id, chosenOn: loaded.world.campaign.turn });
}

function askWhich(loadedCampaigns: readonly LoadedCampaign[], userId: string): never {
  return refuse({
    kind: "which-campaign",
    campaigns: loadedCampaigns.map((loaded) => ({
      name: loaded.world.campaign.name,
      house: seatOf(loaded, userId)?.house ?? null,
      channelId: loaded.record.channelId,
      stamp: turnStamp(loaded),
    })),
  });
}

function byStamp(service: Service, caller: Caller, stamp: Stamp, battle = 0): LoadedCampaign {
  const stored = storedCampaign(service, stamp.campaign);
  const { place, userId } = caller;
  // A component's id comes from the user's own client, so it proves nothing.
  const takesPart = seatOf(stored, userId) || refereeOf(stored, userId);
  const { guildId, channelId } = stored.record;
  // Its channel may be closed to the rest of the server.
  const belongs = place ? place.guildId === guildId && (takesPart || place.channelId === channelId) : takesPart;
  if (!belongs) refuse({ kind: "campaign-gone" });
  if (stamp.epoch !== stored.record.epoch) refuse({ kind: "before-rewind" });
  const loaded = loadCampaign(service, stored.id);
  const { turn, battles } = loaded.world.campaign;
  const isKept = battles.some((each) => each.number === battle && isPostponed(each));
  if (stamp.turn !== undefined && stamp.turn !== turn && !isKept)
    refuse({ kind: "earlier-turn", was: stamp.turn, turn });
  return loaded;
}

function byName(service: Service, caller: Caller, name: string): LoadedCampaign {
  const { userId, place } = caller;
  const ids = ownCampaignIds(service, userId).filter(
    (id) => !place || storedCampaign(service, id).record.guildId === place.guildId,
  );
  const own = loadable(service, ids);
  const named = allCalled(own, name, ({ id, world }) => [`#${id}`, world.campaign.name]);
  const setAside = ids.filter((id) => !own.some((loaded) => loaded.id === id));
  const [meant] = allCalled(setAside, name, (id) => [`#${id}`, outlineOf(service.db, id).name]);
  if (meant !== undefined && !named.some(isLive)) return loadCampaign(service, meant);
  const [first, ...others] = named.some(isLive) ? named.filter(isLive) : named.slice(-1);
  if (!first) refuse({ kind: "no-such-campaign", name, names: own.map(({ world }) => world.campaign.name) });
  return others.length === 0 ? first : askWhich([first, ...others], userId);
}

function waitsFor(loaded: LoadedCampaign, userId: string): boolean {
  const house = seatOf(loaded, userId)?.house;
  return house !== undefined && awaitedHouses(viewFor(loaded, PUBLIC)).includes(house);
}

/** Never by which campaign the text would suit: that would turn a slip into an order. */
function inDm(service: Service, { userId }: Caller, asReferee: boolean): LoadedCampaign {
  const ids = campaignIdsOf(service, userId, asReferee);
  const all = loadable(service, ids);
  const live = all.filter(isLive);
  const setAside = ids.filter((id) => !all.some((loaded) => loaded.id === id) && !outlineOf(service.db, id).isOver);
  const [only, ...others] = live;
  if (!only) {
    const isSeated = seatsOfUser(service.db, userId).length > 0 && !asReferee;
    const id = setAside.at(-1) ?? ids.at(-1) ?? refuse({ kind: isSeated ? "act-in-channel" : "no-campaign-of-yours" });
    return loadCampaign(service, id);
  }
  if (others.length === 0 && setAside.length === 0) return only;

  const { currentCampaignId = null, chosenOn = null } = userRecord(service.db, userId) ?? {};
  if (currentCampaignId !== null && setAside.includes(currentCampaignId)) askWhich(live, userId);
  if (others.length === 0) return only;
  const current = live.find(({ id }) => id === currentCampaignId);
  if (!current || chosenOn === null) askWhich(live, userId);
  // Once its turn is played, the next DM may well be for one that has waited all along.
  const isOvertaken =
    chosenOn !== current.world.campaign.turn && live.some((loaded) => loaded !== current && waitsFor(loaded, userId));
  return isOvertaken ? askWhich(live, userId) : current;
}

function inChannel(service: Service, place: NonNullable<Caller["place"]>): LoadedCampaign {
  const id = campaignIdInChannel(service.db, place.guildId, place.channelId);
  return id === undefined ? refuse({ kind: "no-campaign-here" }) : loadCampaign(service, id);
}

/** Finds the campaign that a request means, and changes nothing. */
export function find(
  service: Service,
  caller: Caller,
  { stamp, battle, name, asReferee = false }: CampaignHint = {},
): LoadedCampaign {
  if (stamp) return byStamp(service, caller, stamp, battle);
  if (name !== undefined) return byName(service, caller, name);
  return caller.place ? inChannel(service, caller.place) : inDm(service, caller, asReferee);
}

/** Finds it, and notes what the request shows: a choice among several, or somebody's first step in the channel. */
export function locate(service: Service, caller: Caller, hint: CampaignHint = {}): LoadedCampaign {
  const loaded = find(service, caller, hint);
  const seat = seatOf(loaded, caller.userId);
  if (!caller.place && (hint.stamp || hint.name !== undefined)) chooseCampaign(loaded, caller.userId);
  const referee = refereeOf(loaded, caller.userId);
  const isFirstStep = seat?.takesDms === false || referee?.takesDms === false;
  if (!isFirstStep || caller.place?.channelId !== loaded.record.channelId) return loaded;
  if (seat) saveSeat(service.db, { ...seat, takesDms: true, userName: caller.userName });
  if (referee) saveReferee(service.db, { ...referee, takesDms: true });
  doubtChoice(service.db, caller.userId, loaded.id);
  return reload(loaded);
}

/** A refusal undoes all that its request wrote, but the user has still chosen, and will send the correction next. */
export function keepChoice(service: Service, caller: Caller, hint: CampaignHint): void {
  if (!caller.place && (hint.stamp || hint.name !== undefined))
    attempt(() => chooseCampaign(find(service, caller, hint), caller.userId));
}
