import { allCalled } from "../engine/names.ts";
import { PUBLIC } from "../engine/view.ts";
import { awaitedHouses } from "../engine/waiting.ts";
import type { Stamp } from "../render/post.ts";
import { campaignIdInChannel } from "../store/campaigns.ts";
import { campaignIdsRefereedBy, saveReferee, saveSeat, seatsOfUser, updateUser, userRecord } from "../store/people.ts";
import { type LoadedCampaign, loadCampaign, refereeOf, reload, seatOf, turnStamp, viewFor } from "./loaded-campaign.ts";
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

const isLive = (loaded: LoadedCampaign): boolean => loaded.world.campaign.phase !== "over";

/** The campaigns that a user can reach by DM. */
export function campaignsOf(service: Service, userId: string, asReferee = false): LoadedCampaign[] {
  const seated = asReferee ? [] : seatsOfUser(service.db, userId).filter((seat) => seat.takesDms);
  const ids = seated.length > 0 ? seated.map((seat) => seat.campaignId) : campaignIdsRefereedBy(service.db, userId);
  return ids.map((id) => loadCampaign(service, id));
}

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

function byStamp(service: Service, caller: Caller, stamp: Stamp): LoadedCampaign {
  const loaded = loadCampaign(service, stamp.campaign);
  const { place, userId } = caller;
  // A component's id comes from the user's own client, so it proves nothing.
  const takesPart = seatOf(loaded, userId) || refereeOf(loaded, userId);
  const { guildId, channelId } = loaded.record;
  // Its channel may be closed to the rest of the server.
  const belongs = place ? place.guildId === guildId && (takesPart || place.channelId === channelId) : takesPart;
  if (!belongs) refuse({ kind: "campaign-gone" });
  if (stamp.epoch !== loaded.record.epoch) refuse({ kind: "before-rewind" });
  const { turn } = loaded.world.campaign;
  if (stamp.turn !== undefined && stamp.turn !== turn) refuse({ kind: "earlier-turn", was: stamp.turn, turn });
  return loaded;
}

function byName(service: Service, caller: Caller, name: string): LoadedCampaign {
  const { userId, place } = caller;
  const all = [...campaignsOf(service, userId), ...campaignsOf(service, userId, true)];
  const own = all
    .filter((loaded, i) => all.findIndex(({ id }) => id === loaded.id) === i)
    .filter(({ record }) => !place || record.guildId === place.guildId);
  const named = allCalled(own, name, ({ id, world }) => [`#${id}`, world.campaign.name]);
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
  const all = campaignsOf(service, userId, asReferee);
  const live = all.filter(isLive);
  const [only, ...others] = live.length > 0 ? live : all.slice(-1);
  if (!only)
    refuse({
      kind: seatsOfUser(service.db, userId).length > 0 && !asReferee ? "act-in-channel" : "no-campaign-of-yours",
    });
  if (others.length === 0) return only;

  const user = userRecord(service.db, userId);
  const current = live.find((loaded) => loaded.id === user?.currentCampaignId);
  if (current && user?.chosenOn === current.world.campaign.turn) return current;
  const [waiting, ...alsoWaiting] = live.filter((loaded) => waitsFor(loaded, userId));
  if (waiting) return alsoWaiting.length === 0 ? waiting : askWhich(live, userId);
  return current ?? askWhich(live, userId);
}

function inChannel(service: Service, place: NonNullable<Caller["place"]>): LoadedCampaign {
  const id = campaignIdInChannel(service.db, place.guildId, place.channelId);
  return id === undefined ? refuse({ kind: "no-campaign-here" }) : loadCampaign(service, id);
}

/** Finds the campaign that a request means, and changes nothing. */
export function find(
  service: Service,
  caller: Caller,
  { stamp, name, asReferee = false }: Pointer = {},
): LoadedCampaign {
  if (stamp) return byStamp(service, caller, stamp);
  if (name !== undefined) return byName(service, caller, name);
  return caller.place ? inChannel(service, caller.place) : inDm(service, caller, asReferee);
}

/** Finds it, and notes what the request shows: a choice among several, or somebody's first step in the channel. */
export function locate(service: Service, caller: Caller, pointer: Pointer = {}): LoadedCampaign {
  const loaded = find(service, caller, pointer);
  const seat = seatOf(loaded, caller.userId);
  if (!caller.place && (pointer.stamp || pointer.name !== undefined)) chooseCampaign(loaded, caller.userId);
  const referee = refereeOf(loaded, caller.userId);
  const isFirstStep = seat?.takesDms === false || referee?.takesDms === false;
  if (!isFirstStep || caller.place?.channelId !== loaded.record.channelId) return loaded;
  if (seat) saveSeat(service.db, { ...seat, takesDms: true, userName: caller.userName });
  if (referee) saveReferee(service.db, { ...referee, takesDms: true });
  return reload(loaded);
}
