import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { PUBLIC, seat as seatViewer } from "../../engine/view.ts";
import { invitedPost, teamPost } from "../../render/seats/teams.ts";
import { dropInvitations, invitationsOf, saveInvitation } from "../../store/invitations.ts";
import { dropSeat, type Seat, saveSeat } from "../../store/people.ts";
import { dropStandIns } from "../../store/stand-ins.ts";
import { type Actor, recordAction } from "../act.ts";
import type { TeamChange } from "../journal-actions.ts";
import { type LoadedCampaign, refereeOf, reload, requireHouse, sceneFor, seatOf } from "../loaded-campaign.ts";
import { announce, mailSeat, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { declareFormerSight, hadSecretsOpen } from "./former-sight.ts";
import { type Member, refuse } from "./refusals.ts";

export const MOST_IN_TEAM = 6;

/** The people who play a house, its first player first. */
export const teamOf = ({ seats }: Pick<LoadedCampaign, "seats">, house: string): Seat[] =>
  seats.filter((seat) => seat.house === house && seat.userId !== null);

function requireRoom(loaded: LoadedCampaign, house: string, userId: string): void {
  if (loaded.world.campaign.phase === "over") refuseByRule({ kind: "wrong-phase", phase: "over" });
  const held = seatOf(loaded, userId)?.house;
  if (held !== undefined) refuse({ kind: held === house ? "same-seat" : "plays-another", userId, house: held });
  if (teamOf(loaded, house).length >= MOST_IN_TEAM) refuse({ kind: "team-full", most: MOST_IN_TEAM });
}

function publish(stale: LoadedCampaign, actor: Actor, change: TeamChange): LoadedCampaign {
  const loaded = reload(stale);
  recordAction(loaded, actor, change);
  announce(loaded, teamPost(sceneFor(loaded, PUBLIC), change));
  refreshBoard(loaded);
  return loaded;
}

/** The invitation is posted in the channel, as the bot sends no DM to anyone who has not acted there. */
export function invite(loaded: LoadedCampaign, caller: Caller, { id: userId, isBot }: Member): void {
  const { service, id: campaignId } = loaded;
  const house = requireHouse(loaded, caller);
  if (isBot) refuse({ kind: "bot" });
  requireRoom(loaded, house, userId);
  const open = invitationsOf(service.db, campaignId).filter((each) => each.house === house);
  if (open.some((each) => each.userId === userId)) refuse({ kind: "already-invited", userId });
  if (open.length >= MOST_IN_TEAM) refuse({ kind: "team-full", most: MOST_IN_TEAM });
  const invitation = saveInvitation(service.db, { campaignId, house, userId });
  announce(loaded, invitedPost(sceneFor(loaded, PUBLIC), { invitation, house, userId, by: caller.userId }));
}

/** Gives the house that had asked. */
export function answerInvitation(before: LoadedCampaign, caller: Caller, invitation: number, accepts: boolean): string {
  const { service, id: campaignId } = before;
  const { userId, userName } = caller;
  const { house } =
    invitationsOf(service.db, campaignId).find((each) => each.id === invitation && each.userId === userId) ??
    refuse({ kind: "not-invited" });
  dropInvitations(service.db, campaignId, house, userId);
  if (!accepts) return house;
  if (teamOf(before, house).length === 0) refuse({ kind: "not-invited" });
  requireRoom(before, house, userId);
  const hadSight = hadSecretsOpen(before, userId);
  const slot = Math.max(...teamOf(before, house).map((seat) => seat.slot)) + 1;
  saveSeat(service.db, { campaignId, house, slot, userId, userName, computer: false, takesDms: true });
  const loaded = publish(before, caller, { kind: "team-joined", house, userId });
  if (hadSight) declareFormerSight(loaded, userId, house);
  const newcomer = { ...loaded, seats: loaded.seats.filter((seat) => seat.userId === userId) };
  mailSeat(newcomer, house, () => ({ kind: "welcome", scene: sceneFor(loaded, seatViewer(house)) }));
  return house;
}

/** Takes one of several players out of a house. Where that is its first player, the next becomes it. */
export function dropFromTeam(loaded: Pick<LoadedCampaign, "service" | "seats">, seat: Seat): void {
  const { db } = loaded.service;
  const next = teamOf(loaded, seat.house).find(({ userId }) => userId !== seat.userId);
  if (!next) return;
  dropInvitations(db, seat.campaignId, seat.house);
  dropSeat(db, seat.slot === 0 ? next : seat);
  if (seat.slot === 0) saveSeat(db, { ...next, slot: 0 });
}

/** False, with nothing done, for a house's only player. */
export function leaveTeam(loaded: LoadedCampaign, actor: Actor, userId: string): boolean {
  const seat = seatOf(loaded, userId);
  if (!seat || teamOf(loaded, seat.house).length < 2) return false;
  dropFromTeam(loaded, seat);
  publish(loaded, actor, { kind: "team-left", house: seat.house, userId });
  return true;
}

/** A house's first player may remove any team-mate or withdraw an invitation, and so may a referee. */
export function removeFromTeam(loaded: LoadedCampaign, caller: Caller, userId: string): "removed" | "withdrawn" {
  const { service, id } = loaded;
  const [own, theirs] = [seatOf(loaded, caller.userId), seatOf(loaded, userId)];
  if (own && invitationsOf(service.db, id).some((each) => each.house === own.house && each.userId === userId)) {
    dropInvitations(service.db, id, own.house, userId);
    return "withdrawn";
  }
  if (!theirs || teamOf(loaded, theirs.house).length < 2) return refuse({ kind: "no-team-mate", userId });
  const isOwnAffair = own?.house === theirs.house && (own.slot === 0 || userId === caller.userId);
  if (!isOwnAffair && !refereeOf(loaded, caller.userId)) refuse({ kind: "not-first-player", house: theirs.house });
  leaveTeam(loaded, { userId: caller.userId, override: !isOwnAffair }, userId);
  return "removed";
}

/** When a house changes hands, its old team must not keep its secrets. */
export function disband(loaded: LoadedCampaign, house: string): void {
  const { service, id } = loaded;
  const mates = teamOf(loaded, house).filter(({ slot }) => slot > 0);
  dropInvitations(service.db, id, house);
  dropStandIns(service.db, id, house);
  for (const mate of mates) dropSeat(service.db, mate);
  const userIds = mates.flatMap(({ userId }) => userId ?? []);
  for (const userId of userIds)
    announce(loaded, teamPost(sceneFor(loaded, PUBLIC), { kind: "team-left", house, userId }));
}
