import { winnersOf } from "../../../../engine/alliances.ts";
import type { Battle, Loss, Outcome, Stake } from "../../../../engine/battle.ts";
import { sameName, sortedNames } from "../../../../engine/names.ts";
import { baseAboardAt, baseStandsAt, houseNamed, transportOf } from "../house.ts";
import { refuse } from "../refusals.ts";
import type { BattleDetail } from "../state.ts";
import type { Asteroid, AsteroidCampaign } from "../types.ts";

export const BASE = "base";

export const threatenedIn = (detail: BattleDetail): string[] =>
  sortedNames(detail.assaults.filter((assault) => assault.threatensBase).map((assault) => assault.defender));

/** The bases that this battle decides: those that stand, and those that share a transport's fate. */
export function basesIn(
  campaign: AsteroidCampaign,
  battle: Battle<Asteroid>,
): { standing: string[]; aboard: string[] } {
  const { detail, sides } = battle;
  const owners = (detail.stage === "main" ? threatenedIn(detail) : []).map((name) => houseNamed(campaign, name));
  const standing = owners.filter((house) => baseStandsAt(house, detail.area));
  const aboard = owners.filter(
    (house) => baseAboardAt(house, detail.area) && sides.some((side) => side.house === house.name && !side.conceded),
  );
  return { standing: standing.map(({ name }) => name), aboard: aboard.map(({ name }) => name) };
}

function ownerOf({ house }: Stake, owners: readonly string[]): string {
  const [owner, ...others] = owners.filter((name) => house === null || sameName(name, house));
  // One and the same refusal, whether or not a base is there.
  if (owner === undefined) refuse({ kind: "base-not-at-stake" });
  return others.length === 0 ? owner : refuse({ kind: "whose-base", houses: [owner, ...others] });
}

/** Says of each base at stake whether it falls: it does if its attacker wins, unless the report says otherwise. */
export function completeOutcome(campaign: AsteroidCampaign, battle: Battle<Asteroid>, outcome: Outcome): Outcome {
  const { standing, aboard } = basesIn(campaign, battle);
  const said = new Map(outcome.stakes.map((stake) => [ownerOf(stake, [...standing, ...aboard]), stake.destroyed]));
  const winners = winnersOf(battle, outcome.winner);
  const attackerWon = (owner: string): boolean =>
    battle.detail.assaults.some((a) => a.threatensBase && a.defender === owner && winners.includes(a.attacker));

  let { losses } = outcome;
  for (const house of aboard.filter((owner) => said.get(owner))) {
    const ship = transportOf(houseNamed(campaign, house)).name;
    const by = losses.find((loss) => loss.house === house && loss.ship === ship)?.by;
    losses = [
      ...losses.filter((loss) => loss.house !== house || loss.ship !== ship),
      { house, ship, destroyed: true, pilotKilled: false, ...(by && { by }) },
    ];
  }
  const stakes = standing.map((house) => ({ what: BASE, house, destroyed: said.get(house) ?? attackerWon(house) }));
  // Whichever ally is named, it is the same report.
  return { winner: winners[0] ?? null, losses, stakes };
}

export function takesBase(campaign: AsteroidCampaign, battle: Battle<Asteroid>, { stakes, losses }: Outcome): boolean {
  const { aboard } = basesIn(campaign, battle);
  const carriesBase = ({ house, ship }: Loss): boolean =>
    aboard.includes(house) && ship === transportOf(houseNamed(campaign, house)).name;
  return stakes.some(({ destroyed }) => destroyed) || losses.some((loss) => loss.destroyed && carriesBase(loss));
}
