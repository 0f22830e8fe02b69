import { arrivingHouses } from "../engine/arrivals.ts";
import { type Campaign, newCampaign, type World } from "../engine/campaign.ts";
import { decide } from "../engine/decide.ts";
import { required } from "../engine/lists.ts";
import { parseCampaignName } from "../engine/overrides.ts";
import { unwrap } from "../engine/refusal.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { seat as seatViewer } from "../engine/view.ts";
import { setAsideLine } from "../render/recovery.ts";
import { campaignIdInChannel, campaignIdsInServer, insertCampaign } from "../store/campaigns.ts";
import { saveReferee, saveSeat } from "../store/people.ts";
import { outlineOf } from "../store/set-aside.ts";
import { act, decideFor, recordAction } from "./act.ts";
import { gameOf } from "./games.ts";
import {
  type LoadedCampaign,
  loadable,
  loadCampaign,
  reload,
  requireReferee,
  sceneFor,
  seatOf,
  storedCampaign,
} from "./loaded-campaign.ts";
import { ownCampaignIds } from "./locate.ts";
import { mailSeat, refreshBoard } from "./mail/mail.ts";
import { refuse } from "./refusals.ts";
import { declareFormerSight, hadSecretsOpen } from "./seats/former-sight.ts";
import type { Caller, Service } from "./service.ts";

/** A channel holds one running campaign at a time. */
export function requireFreeChannel(service: Service, caller: Caller): NonNullable<Caller["place"]> {
  const place = caller.place ?? refuse({ kind: "needs-channel" });
  const id = campaignIdInChannel(service.db, place.guildId, place.channelId);
  if (id === undefined || outlineOf(service.db, id).isOver) return place;
  return refuse({ kind: "channel-taken", campaign: loadCampaign(service, id).world.campaign.name });
}

/** A file's tables are part of the opening, so that no undo can take them back. They roll no dice. */
export function openingOf(ruleset: Ruleset, name: string, tables?: object): Campaign {
  const campaign = newCampaign(ruleset, parseCampaignName(name));
  if (!tables) return campaign;
  const noDice = { secret: "", entered: [] };
  return unwrap(decide(ruleset, { campaign, drafts: [] }, { kind: "tables", tables }, noDice)).world.campaign;
}

export function createCampaign(
  service: Service,
  caller: Caller,
  name: string,
  rules: string,
  tables?: object,
): LoadedCampaign {
  const place = requireFreeChannel(service, caller);
  const campaign = openingOf(gameOf(rules).ruleset, name, tables);
  const secret = service.newSecret(`${place.channelId}/${campaignIdsInServer(service.db, place.guildId).length}`);
  const id = insertCampaign(service.db, { ...place, rules, secret, turnOpenedAt: service.now() }, campaign);
  saveReferee(service.db, { campaignId: id, userId: caller.userId, peekTurn: null });
  const loaded = loadCampaign(service, id);
  recordAction(loaded, caller, { kind: "new", name: campaign.name, rules });
  refreshBoard(loaded);
  return loaded;
}

const listedIds = (service: Service, { place, userId }: Caller): number[] =>
  place ? campaignIdsInServer(service.db, place.guildId) : ownCampaignIds(service, userId);

export const listCampaigns = (service: Service, caller: Caller): LoadedCampaign[] =>
  loadable(service, listedIds(service, caller));

/** A line for each that `listCampaigns` leaves out. */
export const listSetAside = (service: Service, caller: Caller, listed: readonly LoadedCampaign[]): string[] =>
  listedIds(service, caller)
    .filter((id) => !listed.some((loaded) => loaded.id === id))
    .map((id) => setAsideLine(outlineOf(service.db, id).name, storedCampaign(service, id).record.channelId));

/** Those in play, and those about to join. */
export const everyHouse = ({ campaign }: World): string[] => [...campaign.houses, ...arrivingHouses(campaign)];

/** The name under which the rules will enter this house, or their refusal. */
export function houseToBe(loaded: LoadedCampaign, name: string): string {
  const known = everyHouse(loaded.world);
  return required(
    everyHouse(decideFor(loaded, { kind: "add-house", house: name }).world).find((house) => !known.includes(house)),
    "new house",
  );
}

export function join(loaded: LoadedCampaign, caller: Caller, name: string): LoadedCampaign {
  const { service, id, world } = loaded;
  const taken = seatOf(loaded, caller.userId);
  if (taken) refuse({ kind: "already-seated", house: taken.house });
  if (world.campaign.turn > 0) refuse({ kind: "already-started" });
  const house = houseToBe(loaded, name);
  saveSeat(service.db, {
    campaignId: id,
    house,
    userId: caller.userId,
    userName: caller.userName,
    computer: false,
    takesDms: true,
  });
  const hadSight = hadSecretsOpen(loaded, caller.userId);
  const joined = act(reload(loaded), caller, { kind: "add-house", house }).loaded;
  if (hadSight) declareFormerSight(joined, caller.userId, house);
  mailSeat(joined, house, () => ({ kind: "welcome", scene: sceneFor(joined, seatViewer(house)) }));
  return joined;
}

export function startCampaign(loaded: LoadedCampaign, caller: Caller): LoadedCampaign {
  requireReferee(loaded, caller);
  return act(loaded, caller, { kind: "start" }).loaded;
}

export function endCampaign(loaded: LoadedCampaign, caller: Caller): LoadedCampaign {
  requireReferee(loaded, caller);
  return act(loaded, { userId: caller.userId, override: true }, { kind: "end" }).loaded;
}
