import { winnersOf } from "../../../../engine/alliances.ts";
import { housesOf, type Outcome } from "../../../../engine/battle.ts";
import type { Ending } from "../../../../engine/events.ts";
import { killersIn } from "../../../../engine/kills.ts";
import { boardOf } from "../board.ts";
import { dropEmptyForces, groundOf, isAlive, rankOf } from "../house.ts";
import { audienceOf, privyTo } from "../sight.ts";
import type { House } from "../state.ts";
import type { CustomBattle, CustomCampaign, CustomPlay } from "../types.ts";

/** Whether the winner would take a house's home from it. */
export function takesHome(campaign: CustomCampaign, battle: CustomBattle, outcome: Outcome): boolean {
  const owner = groundOf(campaign).ownerOf(battle.place);
  const isHome = campaign.game.houses.some(({ name, home }) => name === owner && home === battle.place);
  return (
    isHome &&
    outcome.winner !== null &&
    housesOf(battle).includes(owner ?? "") &&
    !winnersOf(battle, outcome.winner).includes(owner ?? "")
  );
}

function bookLosses(play: CustomPlay, battle: CustomBattle, house: House, { losses }: Outcome): void {
  const { campaign } = play;
  const { edition } = boardOf(campaign.game);
  const names = battle.sides.find((side) => side.house === house.name)?.ships ?? [];
  const killers = killersIn(losses);
  for (const unit of house.units.filter((each) => isAlive(each) && names.includes(each.name))) {
    const loss = losses.find((each) => each.house === house.name && each.ship === unit.name);
    const kills = killers.find((each) => each.house === house.name && each.ship === unit.name)?.kills ?? 0;
    const before = rankOf(edition, unit);
    unit.kills += kills;
    unit.xp += kills + Number(!loss?.destroyed);
    unit.damage = loss?.damage ?? unit.damage;
    if (loss?.destroyed) unit.force = null;
    const rank = rankOf(edition, unit);
    if (rank !== null && rank !== before && isAlive(unit))
      play.tell(privyTo(campaign, house.name), { kind: "promoted", house: house.name, unit: unit.name, rank });
  }
  if (names.length > 0) dropEmptyForces(house);
}

/** Books the losses at once. All else waits in the verdict for the end of the turn. */
export function applyOutcome(play: CustomPlay, battle: CustomBattle, outcome: Outcome, ending: Ending): void {
  const { campaign } = play;
  const { detail, number, witnesses } = battle;
  const grade = boardOf(campaign.game).edition.results.find(({ name }) => name === outcome.grade);
  const isCancelled = ending === "cancelled";
  detail.verdict = {
    winners: winnersOf(battle, outcome.winner),
    grade: grade ?? null,
    isCancelled,
  };
  if (isCancelled || ending === "overdue") return;
  for (const side of detail.sides)
    side.lost = outcome.losses
      .filter(({ house, destroyed }) => destroyed && house === side.house)
      .map(({ ship }) => ship);
  if (outcome.losses.some(({ destroyed }) => destroyed))
    play.tell(audienceOf(witnesses ?? null), {
      kind: "losses",
      number,
      sides: detail.sides.map(({ house, lost }) => ({ house, lost })),
    });
  for (const house of campaign.game.houses) bookLosses(play, battle, house, outcome);
}
