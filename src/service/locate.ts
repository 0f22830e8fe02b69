import { sameName } from "../engine/names.ts";
import { PUBLIC } from "../engine/view.ts";
import { awaitedHouses } from "../engine/waiting.ts";
import type { Stamp } from "../render/post.ts";
import { campaignIdInChannel } from "../store/campaigns.ts";
import { campaignIdsRefereedBy, saveSeat, seatsOfUser, updateUser, userRecord } from "../store/people.ts";
import { type Binder, openBinder, refereeOf, reopen, seatOf, turnStamp, viewFor } from "./binder.ts";
import { refuse } from "./refusals.ts";
import type { Caller, Service } from "./service.ts";

/** How a request says which campaign it means, if it does. */
export interface Pointer {
  stamp?: Stamp | undefined;
  /** A name, or `#id` as autocomplete gives it. */
  name?: string | undefined;
  /** In a DM, a referee's command looks among the campaigns that the caller referees. */
  asReferee?: boolean;
}

const isLive = (binder: Binder): boolean => binder.world.campaign.phase !== "over";

/** The campaigns that a user can reach by DM. */
export function campaignsOf(service: Service, userId: string, asReferee = false): Binder[] {
  const seated = asReferee ? [] : seatsOfUser(service.db, userId).filter((seat) => seat.takesDms);
  const ids = seated.length > 0 ? seated.map((seat) => seat.campaignId) : campaignIdsRefereedBy(service.db, userId);
  return ids.map((id) => openBinder(service, id));
}

function chooseCampaign(binder: Binder, userId: string): void {
  updateUser(binder.service.db, userId, { currentCampaignId: binder.id, chosenOn: binder.world.campaign.turn });
}

function askWhich(binders: readonly Binder[], userId: string): never {
  return refuse({
    kind: "which-campaign",
    campaigns: binders.map((binder) => ({
      name: binder.world.campaign.name,
      house: seatOf(binder, userId)?.house ?? null,
      channelId: binder.record.channelId,
      stamp: turnStamp(binder),
    })),
  });
}

function byStamp(service: Service, caller: Caller, stamp: Stamp): Binder {
  const binder = openBinder(service, stamp.campaign);
  const { place, userId } = caller;
  // A component's id comes from the user's own client, so it proves nothing.
  const takesPart = seatOf(binder, userId) || refereeOf(binder, userId);
  const { guildId, channelId } = binder.record;
  // Its channel may be closed to the rest of the server.
  const belongs = place ? place.guildId === guildId && (takesPart || place.channelId === channelId) : takesPart;
  if (!belongs) refuse({ kind: "campaign-gone" });
  if (stamp.epoch !== binder.record.epoch) refuse({ kind: "before-rewind" });
  const { turn } = binder.world.campaign;
  if (stamp.turn !== undefined && stamp.turn !== turn) refuse({ kind: "earlier-turn", was: stamp.turn, turn });
  return binder;
}

function byName(service: Service, caller: Caller, name: string): Binder {
  const { userId, place } = caller;
  const all = [...campaignsOf(service, userId), ...campaignsOf(service, userId, true)];
  const own = all
    .filter((binder, i) => all.findIndex(({ id }) => id === binder.id) === i)
    .filter(({ record }) => !place || record.guildId === place.guildId);
  const named = own.filter((binder) => name === `#${binder.id}` || sameName(binder.world.campaign.name, name));
  const [first, ...others] = named.some(isLive) ? named.filter(isLive) : named.slice(-1);
  if (!first) refuse({ kind: "no-such-campaign", name, names: own.map(({ world }) => world.campaign.name) });
  return others.length === 0 ? first : askWhich([first, ...others], userId);
}

function waitsFor(binder: Binder, userId: string): boolean {
  const house = seatOf(binder, userId)?.house;
  return house !== undefined && awaitedHouses(viewFor(binder, PUBLIC)).includes(house);
}

/** Never by which campaign the text would suit: that would turn a slip into an order. */
function inDm(service: Service, { userId }: Caller, asReferee: boolean): Binder {
  const all = campaignsOf(service, userId, asReferee);
  const live = all.filter(isLive);
  const [only, ...others] = live.length > 0 ? live : all.slice(-1);
  if (!only)
    refuse({
      kind: seatsOfUser(service.db, userId).length > 0 && !asReferee ? "act-in-channel" : "no-campaign-of-yours",
    });
  if (others.length === 0) return only;

  const user = userRecord(service.db, userId);
  const current = live.find((binder) => binder.id === user?.currentCampaignId);
  if (current && user?.chosenOn === current.world.campaign.turn) return current;
  const [waiting, ...alsoWaiting] = live.filter((binder) => waitsFor(binder, userId));
  if (waiting) return alsoWaiting.length === 0 ? waiting : askWhich(live, userId);
  return current ?? askWhich(live, userId);
}

function inChannel(service: Service, place: NonNullable<Caller["place"]>): Binder {
  const id = campaignIdInChannel(service.db, place.guildId, place.channelId);
  return id === undefined ? refuse({ kind: "no-campaign-here" }) : openBinder(service, id);
}

/** Finds the campaign that a request means, and changes nothing. */
export function find(service: Service, caller: Caller, { stamp, name, asReferee = false }: Pointer = {}): Binder {
  if (stamp) return byStamp(service, caller, stamp);
  if (name !== undefined) return byName(service, caller, name);
  return caller.place ? inChannel(service, caller.place) : inDm(service, caller, asReferee);
}

/** Finds it, and notes what the request shows: a choice among several, or a player's first step in the channel. */
export function locate(service: Service, caller: Caller, pointer: Pointer = {}): Binder {
  const binder = find(service, caller, pointer);
  const seat = seatOf(binder, caller.userId);
  if (!caller.place && (pointer.stamp || pointer.name !== undefined)) chooseCampaign(binder, caller.userId);
  if (!seat || seat.takesDms || caller.place?.channelId !== binder.record.channelId) return binder;
  saveSeat(service.db, { ...seat, takesDms: true, userName: caller.userName });
  return reopen(binder);
}
