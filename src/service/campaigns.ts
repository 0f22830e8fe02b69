import { arrivingHouses } from "../engine/arrivals.ts";
import { newCampaign, type World } from "../engine/campaign.ts";
import { required } from "../engine/lists.ts";
import { parseCampaignName } from "../engine/overrides.ts";
import { seat as seatViewer } from "../engine/view.ts";
import { campaignIdInChannel, campaignIdsInServer, insertCampaign } from "../store/campaigns.ts";
import { saveReferee, saveSeat } from "../store/people.ts";
import { act, decideFor, recordDeed } from "./act.ts";
import { type Binder, openBinder, reopen, requireReferee, sceneFor, seatOf } from "./binder.ts";
import { gameOf } from "./games/registry.ts";
import { campaignsOf } from "./locate.ts";
import { mailSeat, refreshBoard } from "./mail/mail.ts";
import { refuse } from "./refusals.ts";
import type { Caller, Service } from "./service.ts";

/** A channel holds one running campaign at a time. */
export function requireFreeChannel(service: Service, caller: Caller): NonNullable<Caller["place"]> {
  const place = caller.place ?? refuse({ kind: "needs-channel" });
  const id = campaignIdInChannel(service.db, place.guildId, place.channelId);
  const running = id === undefined ? undefined : openBinder(service, id).world.campaign;
  return running && running.phase !== "over" ? refuse({ kind: "channel-taken", campaign: running.name }) : place;
}

export function createCampaign(service: Service, caller: Caller, name: string, rules: string): Binder {
  const place = requireFreeChannel(service, caller);
  const campaign = newCampaign(gameOf(rules).ruleset, parseCampaignName(name));
  const secret = service.newSecret(`${place.channelId}/${campaignIdsInServer(service.db, place.guildId).length}`);
  const id = insertCampaign(service.db, { ...place, rules, secret, turnOpenedAt: service.now() }, campaign);
  saveReferee(service.db, { campaignId: id, userId: caller.userId, peekTurn: null });
  const binder = openBinder(service, id);
  recordDeed(binder, caller, { kind: "new", name: campaign.name, rules });
  refreshBoard(binder);
  return binder;
}

export function listCampaigns(service: Service, { place, userId }: Caller): Binder[] {
  if (place) return campaignIdsInServer(service.db, place.guildId).map((id) => openBinder(service, id));
  const played = campaignsOf(service, userId);
  return [
    ...played,
    ...campaignsOf(service, userId, true).filter(({ id }) => !played.some((other) => other.id === id)),
  ];
}

/** Those in play, and those about to join. */
export const everyHouse = ({ campaign }: World): string[] => [...campaign.houses, ...arrivingHouses(campaign)];

/** The name under which the rules will enter this house, or their refusal. */
export function houseToBe(binder: Binder, name: string): string {
  const known = everyHouse(binder.world);
  return required(
    everyHouse(decideFor(binder, { kind: "add-house", house: name }).world).find((house) => !known.includes(house)),
    "new house",
  );
}

export function join(binder: Binder, caller: Caller, name: string): Binder {
  const { service, id, world } = binder;
  const taken = seatOf(binder, caller.userId);
  if (taken) refuse({ kind: "already-seated", house: taken.house });
  if (world.campaign.turn > 0) refuse({ kind: "already-started" });
  const house = houseToBe(binder, name);
  saveSeat(service.db, {
    campaignId: id,
    house,
    userId: caller.userId,
    userName: caller.userName,
    computer: false,
    takesDms: true,
  });
  const joined = act(reopen(binder), caller, { kind: "add-house", house }).binder;
  mailSeat(joined, house, () => ({ kind: "welcome", scene: sceneFor(joined, seatViewer(house)) }));
  return joined;
}

export function startCampaign(binder: Binder, caller: Caller): Binder {
  requireReferee(binder, caller);
  return act(binder, caller, { kind: "start" }).binder;
}

export function endCampaign(binder: Binder, caller: Caller): Binder {
  requireReferee(binder, caller);
  return act(binder, { userId: caller.userId, override: true }, { kind: "end" }).binder;
}
