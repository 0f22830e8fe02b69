import { sum } from "../../../../engine/lists.ts";
import { areFriends } from "../allies.ts";
import { neighboursOf } from "../board.ts";
import { houseNamed, type Piece } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import type { Ground } from "../sites.ts";
import type { BattleDetail } from "../state.ts";
import type { CustomCampaign } from "../types.ts";

/** Who meets in a place. */
export interface Clash {
  place: string;
  /** The houses of each side. */
  teams: string[][];
  /** Houses there that are allied to both. */
  neutral: string[];
  guard: number;
  pieces: Piece[];
}

/** What a side without units fights with. `supporters` are the banners that are in no battle. */
export function sourcesOf(
  campaign: CustomCampaign,
  ground: Ground,
  { place, teams, pieces }: Clash,
  team: readonly string[],
  supporters: readonly Piece[],
): BattleDetail["sides"][number]["sources"] {
  const rules = rulesOf(campaign);
  const linked = neighboursOf(ground.board, place);
  const enemies = teams.filter((other) => other !== team).flat();
  const takesOurSide = (name: string): boolean =>
    team.includes(name) ||
    (team.some((house) => areFriends(campaign, house, name)) &&
      !enemies.some((house) => areFriends(campaign, house, name)));
  const support = supporters.filter(({ house, force }) => linked.includes(force.place) && takesOurSide(house.name));
  const isFortified = pieces.some(({ house, force }) => team.includes(house.name) && force.isFortified);
  const isOwner = team.includes(ground.ownerOf(place) ?? "");
  const size = (houses: readonly string[]): number =>
    sum(houses.map((name) => houseNamed(campaign, name).placesAtOpening));
  const sources = [
    { source: "base", points: rules.battle_points },
    { source: "support", points: rules.support_points * support.length },
    { source: "fortified", points: isFortified ? rules.fortify_points : 0 },
    { source: "defence", points: isOwner ? sum(ground.featuresOf(place).map(({ defence }) => defence)) : 0 },
    { source: "underdog", points: rules.underdog_points * (Math.max(...teams.map(size)) - size(team)) },
  ] as const;
  return sources.filter(({ points }) => points !== 0);
}
