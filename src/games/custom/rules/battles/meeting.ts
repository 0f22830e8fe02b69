import { only } from "../../../../engine/events.ts";
import { groupBy, sum } from "../../../../engine/lists.ts";
import { sortedNames } from "../../../../engine/names.ts";
import { openBattle } from "../../../../engine/outcome.ts";
import { refuseOverride } from "../../../../engine/override-refusals.ts";
import { alliancesAmong, areFriends } from "../allies.ts";
import { groundOf, isHeld, openBattles, type Piece, piecesOf, pointsOf, unitsIn } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import { NEUTRALS } from "../order.ts";
import { audienceOf, Lookouts } from "../sight.ts";
import type { Ground } from "../sites.ts";
import type { BattleDetail } from "../state.ts";
import { byPlace } from "../turn/movement.ts";
import type { CustomCampaign, CustomPlay } from "../types.ts";
import { type Clash, sourcesOf } from "./points.ts";

type Side = BattleDetail["sides"][number];

/** The sides that these houses make in a place, with its guard if that stands against them all. */
function clashAt(
  campaign: CustomCampaign,
  ground: Ground,
  place: string,
  houses: readonly string[],
  pieces: readonly Piece[],
): Clash {
  const teams = alliancesAmong(campaign, sortedNames(houses));
  const isOwnerThere = teams.flat().some((house) => areFriends(campaign, house, ground.ownerOf(place)));
  const fighting = pieces.filter(({ house }) => teams.flat().includes(house.name));
  const neutral = sortedNames(houses).filter((house) => !teams.flat().includes(house));
  return { place, teams, neutral, guard: isOwnerThere ? 0 : ground.guardOf(place), pieces: fighting };
}

const isFought = ({ teams, guard }: Clash): boolean => teams.length + Number(guard > 0) > 1;

function open(play: CustomPlay, lookouts: Lookouts, ground: Ground, clash: Clash, supporters: readonly Piece[]): void {
  const { campaign } = play;
  const { place, teams, guard, pieces } = clash;
  const { forces, fog } = rulesOf(campaign);
  const sides = teams.flatMap((team) => {
    const sources = forces === "units" ? [] : sourcesOf(campaign, ground, clash, team, supporters);
    const total = Math.max(team.length, sum(sources.map(({ points }) => points)));
    return team.map((house, at) => {
      const own = pieces.filter((piece) => piece.house.name === house);
      const units = own.flatMap((piece) => unitsIn(piece.house, piece.force.name));
      // Allies share their side's points.
      const share = Math.floor(total / team.length) + Number(at < total % team.length);
      const detail: Side = {
        house,
        forces: own.map(({ force }) => ({ name: force.name, cameFrom: force.cameFrom })),
        points: forces === "units" ? pointsOf(units) : share,
        lost: [],
        sources,
      };
      const armed = forces === "units" ? { ships: units.map(({ name }) => name) } : { ships: [], points: share };
      return { detail, side: { house, ...armed } };
    });
  });
  if (guard > 0) {
    const detail: Side = {
      house: NEUTRALS,
      forces: [],
      points: guard,
      lost: [],
      sources: [{ source: "guard", points: guard }],
    };
    sides.push({ detail, side: { house: NEUTRALS, ships: [], points: guard } });
  }
  const witnesses =
    typeof fog === "number" ? lookouts.who((lookout) => lookout.seesForcesIn(place), ...teams.flat()) : null;
  for (const house of clash.neutral)
    play.announce(only(house), { kind: "diplomacy", event: { kind: "stayed-out", house, place } });
  const number = campaign.battles.length + 1;
  openBattle(play, {
    place,
    placeIsPublic: witnesses === null,
    ...(witnesses && { witnesses }),
    sides: sides.map(({ side }) => side),
    detail: { sides: sides.map(({ detail }) => detail), verdict: null, isClosed: false },
  });
  const strengths = sides.map(({ detail: { house, points } }) => ({ house, points }));
  play.tell(audienceOf(witnesses), { kind: "battle", number, place, sides: strengths });
}

function openAll(play: CustomPlay, lookouts: Lookouts, ground: Ground, clashes: readonly Clash[]): void {
  const { campaign } = play;
  const engaged = new Set(clashes.flatMap(({ pieces }) => pieces.map(({ force }) => force)));
  const supporters = piecesOf(campaign).filter((piece) => !engaged.has(piece.force) && !isHeld(campaign, piece));
  const at = ({ place }: Clash): number => ground.board.indexes.get(place) ?? 0;
  for (const clash of clashes.toSorted((a, b) => at(a) - at(b))) open(play, lookouts, ground, clash, supporters);
}

const contestedIn = (campaign: CustomCampaign): Set<string> => new Set(openBattles(campaign).map(({ place }) => place));

/** One battle in each place that holds hostile sides, in the file's order. A place is not fought over twice at once. */
export function joinBattles(play: CustomPlay, lookouts: Lookouts): void {
  const { campaign } = play;
  const [ground, contested] = [groundOf(campaign), contestedIn(campaign)];
  const free = piecesOf(campaign).filter((piece) => !contested.has(piece.force.place) && !isHeld(campaign, piece));
  const clashes = [...byPlace(free)].map(([place, pieces]) =>
    clashAt(
      campaign,
      ground,
      place,
      pieces.map(({ house }) => house.name),
      pieces,
    ),
  );
  openAll(play, lookouts, ground, clashes.filter(isFought));
}

/** Under `forces: none`. */
export function launchAttacks(
  play: CustomPlay,
  lookouts: Lookouts,
  attacks: readonly { house: string; from: string; to: string }[],
): void {
  const { campaign } = play;
  const [ground, contested] = [groundOf(campaign), contestedIn(campaign)];
  const clashes = groupBy(attacks, ({ to }) => to).flatMap((together) => {
    const { to: place } = together[0];
    const houses = together.map(({ house }) => house);
    if (contested.has(place)) {
      for (const house of houses) play.tell(only(house), { kind: "no-target", house, place });
      return [];
    }
    for (const { house, from } of together) {
      const seenBy = lookouts.who((lookout) => lookout.sees(from) && lookout.sees(place), house);
      campaign.game.steps.push({ kind: "attack", house, force: null, from, to: place, seenBy });
      play.tell(lookouts.ofPlace(place, house), { kind: "attacked", house, place });
    }
    const owner = ground.ownerOf(place);
    const clash = clashAt(campaign, ground, place, owner === null ? houses : [owner, ...houses], []);
    if (isFought(clash)) return [clash];
    const [house] = clash.teams.flat();
    if (owner === null && house) campaign.game.walkovers.push({ house, place });
    return [];
  });
  openAll(play, lookouts, ground, clashes);
}

/** Each house fights with every force there that is not in a battle already. */
export function arrangeBattle(play: CustomPlay, houses: readonly string[], place: string): void {
  const { campaign } = play;
  const pieces = piecesOf(campaign).filter(
    (piece) => piece.force.place === place && houses.includes(piece.house.name) && !isHeld(campaign, piece),
  );
  const absent = houses.find((house) => !pieces.some((piece) => piece.house.name === house));
  if (absent && rulesOf(campaign).forces !== "none") refuseOverride({ kind: "nobody-to-fight", house: absent, place });
  const clash = { place, teams: alliancesAmong(campaign, houses), neutral: [], guard: 0, pieces };
  openAll(play, new Lookouts(campaign), groundOf(campaign), [clash]);
}
