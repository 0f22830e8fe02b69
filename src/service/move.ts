import { allCalled } from "../engine/names.ts";
import { type Refuse, refuser } from "../engine/refusal.ts";
import { OUTAGE_POSTS } from "../render/outages.ts";
import { campaignIdInChannel, campaignIdsInServer, updateCampaign } from "../store/campaigns.ts";
import { combatAt, moveCombat } from "../store/combats.ts";
import { unparkLane } from "../store/outbox.ts";
import { recordAction } from "./act.ts";
import { requireFreeChannel } from "./campaigns.ts";
import { type LoadedCampaign, loadable, refereeOf, reload } from "./loaded-campaign.ts";
import { announce, channelLane, mailSeat, refreshBoard } from "./mail/mail.ts";
import { type MoveRefusal, refuse } from "./refusals.ts";
import type { Caller, Service } from "./service.ts";

const refuseMove: Refuse<MoveRefusal> = refuser("move");

/** The server's running campaigns that the caller may move. Manage Server will do, as it makes anyone a referee. */
export function movableBy(service: Service, { place, userId, managesServer }: Caller): LoadedCampaign[] {
  return loadable(service, place ? campaignIdsInServer(service.db, place.guildId) : []).filter(
    (loaded) => loaded.world.campaign.phase !== "over" && (managesServer || refereeOf(loaded, userId)),
  );
}

function pick(service: Service, caller: Caller, name: string | undefined): LoadedCampaign {
  const all = movableBy(service, caller);
  if (all.length === 0) refuseMove({ kind: "none-to-move" });
  const [only, ...others] =
    name === undefined ? all : allCalled(all, name, ({ id, world }) => [`#${id}`, world.campaign.name]);
  return only && others.length === 0
    ? only
    : refuseMove({ kind: "which-to-move", names: all.map(({ world }) => world.campaign.name) });
}

/** Takes a campaign to the caller's channel, with all the news that its old one did not take. */
export function moveCampaign(service: Service, caller: Caller, name: string | undefined): LoadedCampaign {
  const { db } = service;
  const { guildId, channelId } = caller.place ?? refuse({ kind: "needs-channel" });
  const before = pick(service, caller, name);
  const campaign = before.world.campaign.name;
  if (campaignIdInChannel(db, guildId, channelId) === before.id) refuseMove({ kind: "already-here", campaign });
  requireFreeChannel(service, caller);
  // A channel's commands go to its newest campaign.
  if ((campaignIdInChannel(db, guildId, channelId) ?? 0) > before.id) refuseMove({ kind: "newer-here" });

  updateCampaign(db, before.id, { channelId, boardMessageId: null, boardStage: null });
  unparkLane(db, channelLane(before.id));
  const combat = combatAt(db, before.record);
  // A battle in mid-fight comes along, unless that would end another group's.
  if (combat?.campaignId === before.id && !combatAt(db, { guildId, channelId }))
    moveCombat(db, combat.id, { guildId, channelId });
  const loaded = reload(before);
  recordAction(loaded, caller, { kind: "move", from: before.record.channelId, to: channelId });
  announce(loaded, OUTAGE_POSTS.moved(campaign, caller.userId));
  refreshBoard(loaded);
  for (const house of new Set(loaded.seats.map((seat) => seat.house)))
    mailSeat(loaded, house, () => ({ kind: "post", post: OUTAGE_POSTS.movedTo(campaign, channelId) }));
  return loaded;
}
