import { housesLeft, housesOf, isUnsettled } from "../../engine/battle.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { PUBLIC } from "../../engine/view.ts";
import { standInDatePing, standInPost, standInReportPing } from "../../render/seats/stand-ins.ts";
import { dropStandIns, type StandInRow, saveStandIn, storedStandIns } from "../../store/stand-ins.ts";
import { recordAction } from "../act.ts";
import { type LoadedCampaign, requireHouse, sceneFor, seatOf } from "../loaded-campaign.ts";
import { announce } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { type Member, refuse } from "./refusals.ts";

/** Those whose battle is still to be settled. */
export const standInsOf = ({ service, id, world }: LoadedCampaign): StandInRow[] =>
  storedStandIns(service.db, id).filter(({ battle: number, house, turn, place }) => {
    const battle = world.campaign.battles[number - 1];
    return battle?.turn === turn && battle.place === place && isUnsettled(battle) && housesLeft(battle).includes(house);
  });

/** The house that this user stands in for. Whoever has since taken a seat in that battle speaks for their own. */
export function standsInFor(loaded: LoadedCampaign, userId: string, number: number): string | undefined {
  const battle = loaded.world.campaign.battles[number - 1];
  if (!battle || housesOf(battle).includes(seatOf(loaded, userId)?.house ?? "")) return undefined;
  return standInsOf(loaded).find((each) => each.battle === number && each.userId === userId)?.house;
}

/** Naming oneself takes the battle back. Gives whether somebody stands in now. */
export function nameStandIn(
  loaded: LoadedCampaign,
  caller: Caller,
  number: number,
  { id: userId, isBot }: Member,
): boolean {
  const { service, id: campaignId, world } = loaded;
  const house = requireHouse(loaded, caller);
  const battle = world.campaign.battles[number - 1];
  if (!battle || !housesLeft(battle).includes(house)) refuseByRule({ kind: "not-in-battle", number });
  if (!isUnsettled(battle)) refuseByRule({ kind: "battle-over", number });
  if (isBot) refuse({ kind: "bot" });
  const plays = standsInFor(loaded, userId, number) ?? seatOf(loaded, userId)?.house;
  const takesBack =
    userId === caller.userId && standInsOf(loaded).some((each) => each.battle === number && each.house === house);
  if (!takesBack && plays !== undefined && housesOf(battle).includes(plays))
    refuse({ kind: "already-in-battle", userId, house: plays });
  if (takesBack) dropStandIns(service.db, campaignId, house, number);
  else saveStandIn(service.db, { campaignId, battle: number, house, turn: battle.turn, place: battle.place, userId });
  recordAction(loaded, caller, { kind: "stand-in", battle: number, house, userId });
  announce(loaded, standInPost(sceneFor(loaded, PUBLIC), number, house, takesBack ? null : userId));
  return !takesBack;
}

/** An agreed date is public. */
export function remindStandIns(loaded: LoadedCampaign, number: number, at: number): void {
  const pings = standInsOf(loaded).flatMap(({ battle, userId }) => (battle === number ? [userId] : []));
  if (pings.length > 0) announce(loaded, standInDatePing(sceneFor(loaded, PUBLIC), number, at, pings));
}

/** The bot may send a stand-in no DM, and that a battle has been reported is public. */
export function pingStandIns(loaded: LoadedCampaign, number: number, waitingFor: readonly string[]): void {
  const pings = standInsOf(loaded).flatMap(({ battle, house, userId }) =>
    battle === number && waitingFor.includes(house) ? [userId] : [],
  );
  if (pings.length > 0) announce(loaded, standInReportPing(sceneFor(loaded, PUBLIC), number, pings));
}
