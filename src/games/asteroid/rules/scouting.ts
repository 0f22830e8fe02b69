import { copyOf } from "../../../engine/copy.ts";
import { only } from "../../../engine/events.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { byName } from "../../../engine/names.ts";
import { hasBaseAt, houseNamed, ordersOf } from "./house.ts";
import { type Area, byArea } from "./map.ts";
import { verbOf } from "./order.ts";
import { refuse } from "./refusals.ts";
import type { House, Sighting } from "./state.ts";
import { SCOUTING } from "./tables.ts";
import type { AsteroidPlay } from "./types.ts";

/** Classes and what they are doing, as a pilot would see them: no names, damage or targets. */
function presenceOf(rival: House, area: Area): Sighting["found"] {
  const orderOf = ordersOf(rival);
  const present = rival.ships.filter((ship) => ship.area === area);
  const squadrons = groupBy(present, (ship) => verbOf(orderOf(ship))).map((ships) => ({
    verb: verbOf(orderOf(ships[0])),
    ships: groupBy(ships, (ship) => ship.class).map((alike) => ({ class: alike[0].class, count: alike.length })),
    points: sum(ships.map((ship) => ship.points)),
  }));
  const base = hasBaseAt(rival, area);
  return base || squadrons.length > 0 ? [{ house: rival.name, base, squadrons }] : [];
}

function learn(house: House, sighting: Sighting): void {
  const { area, turn } = sighting;
  if (house.sightings.some((known) => known.area === area && known.turn > turn)) return;
  house.sightings = [...house.sightings.filter((known) => known.area !== area), sighting].sort((a, b) =>
    byArea(a.area, b.area),
  );

  const owners = sighting.found.filter((found) => found.base && found.house !== house.name).map((found) => found.house);
  for (const find of house.finds) find.gone ||= find.area === area && !owners.includes(find.house);
  for (const owner of owners) {
    if (house.finds.some((find) => find.house === owner && find.turn > turn)) continue;
    house.finds = [...house.finds.filter((find) => find.house !== owner), { house: owner, area, turn, gone: false }];
  }
  house.finds.sort((a, b) => byName(a.house, b.house));
}

/** A patrol's or a search's roll. Only the house that rolls learns anything. */
export function scout(
  play: AsteroidPlay,
  house: House,
  area: Area,
  by: "patrol" | "search",
  needed: number,
): Sighting | null {
  const { campaign } = play;
  const die = play.dice.roll(`${by} ${house.name} ${area}`, SCOUTING.die);
  const look = (): Sighting["found"] =>
    campaign.game.houses.flatMap((rival) => (rival === house ? [] : presenceOf(rival, area)));
  const sighting = die.face <= needed ? { area, turn: campaign.turn, source: null, found: look() } : null;
  if (sighting) learn(house, sighting);
  play.tell(only(house.name), { kind: "scouted", by, area, die, needed, sighting });
  return sighting;
}

export function share(play: AsteroidPlay, house: House, area: Area, rival: string): void {
  if (rival === house.name || !play.campaign.houses.includes(rival)) refuse({ kind: "not-a-rival", house: rival });
  const own = house.sightings.find((sighting) => sighting.area === area) ?? refuse({ kind: "no-report", area });
  const sighting = { ...copyOf(own), source: house.name };
  learn(houseNamed(play.campaign, rival), sighting);
  play.tell(only(rival), { kind: "shared", sighting });
}
