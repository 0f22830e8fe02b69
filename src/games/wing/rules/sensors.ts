import { only } from "../../../engine/events.ts";
import { groupBy } from "../../../engine/lists.ts";
import { byName } from "../../../engine/names.ts";
import type { Sighted } from "./events.ts";
import type { UnitType } from "./figures.ts";
import { byHex, distance, type Hex, indexOf, within } from "./hex.ts";
import type { Contact, Flight, Ship, Site, State, Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import { tablesOf } from "./tables.ts";
import type { WingCampaign, WingPlay } from "./types.ts";
import { isActive } from "./wing.ts";

export interface Sensor {
  hex: Hex;
  hostiles: number;
  terrain: number;
  /** The range at which it finds a Whisper outpost, which only an escort can do from outside its hex. */
  whispers: number;
}

/** Without translight, the move takes all of the turn. */
export const isScouting = ({ duty, spent }: Pick<Flight, "duty" | "spent">): boolean =>
  duty.mission.kind === "scout" && spent !== "sublight";

/** The best ranges among ships that are together. */
export function sensorOf(ships: readonly Ship[], hex: Hex, scouts: boolean, { sensors }: Tables): Sensor {
  const bonus = scouts ? sensors.scout_bonus : 0;
  const best = (range: "hostiles" | "terrain"): number =>
    Math.max(0, ...ships.map((ship) => sensors[ship.type][range] + bonus));
  const whispers = ships.some((ship) => ship.type === "escort") ? sensors.escort.hostiles + bonus : 0;
  return { hex, hostiles: best("hostiles"), terrain: best("terrain"), whispers };
}

export function sensorsOf(campaign: WingCampaign, wing: Wing): Sensor[] {
  const tables = tablesOf(campaign);
  const scouts = new Set(wing.flights.flatMap((flight) => (isScouting(flight) ? flight.ships : [])));
  const posts = groupBy(wing.ships.filter(isActive), (ship) => `${ship.hex} ${scouts.has(ship.name)}`);
  const holdings = campaign.game.sites.filter((site) => site.owner === wing.house);
  return [
    ...posts.map((ships) => sensorOf(ships, ships[0].hex, scouts.has(ships[0].name), tables)),
    ...holdings.map(({ hex }) => ({ hex, ...tables.sensors.holding, whispers: 0 })),
  ];
}

function rangeFor(sensor: Sensor, type: UnitType): number {
  if (type === "satellite" || type === "mines") return 0;
  return type === "whisper" ? sensor.whispers : sensor.hostiles;
}

/** Whether these sensors would show a unit of that type in that hex. */
export function coverage(sensors: readonly Sensor[]): (hex: Hex, type: UnitType) => boolean {
  const watchers = new Map<Hex, Sensor[]>();
  for (const sensor of sensors) {
    for (const hex of within(sensor.hex, sensor.hostiles)) watchers.set(hex, [...(watchers.get(hex) ?? []), sensor]);
  }
  return (hex, type) =>
    watchers.get(hex)?.some((sensor) => distance(sensor.hex, hex) <= rangeFor(sensor, type)) ?? false;
}

/** Copies what the sensors cover on to the wing's chart, and gives the sites that are new to it. */
function survey({ game, turn }: WingCampaign, wing: Wing, sensors: readonly Sensor[]): Site[] {
  const covered = new Set(sensors.flatMap(({ hex, terrain }) => within(hex, terrain)));
  for (const hex of covered) wing.scanned[indexOf(hex)] = turn;
  const known = new Map(wing.chart.map((site) => [site.hex, site]));
  const seen = game.sites.filter((site) => covered.has(site.hex)).map((site) => ({ ...site }));
  wing.chart = [...wing.chart.filter((site) => !covered.has(site.hex)), ...seen].sort((a, b) => byHex(a.hex, b.hex));
  return seen.filter((site) => known.get(site.hex)?.kind !== site.kind);
}

export const isUnseen = ({ unseen }: State, house: string, ship: string): boolean =>
  unseen.some((each) => each.house === house && each.ships.includes(ship));

const contactKey = ({ house, ship }: Contact): string => `${house}\n${ship}`;

function watch({ game, turn }: WingCampaign, wing: Wing, sensors: readonly Sensor[]): Contact[] {
  const shows = coverage(sensors);
  const seen = game.wings.flatMap(({ house, ships }) =>
    house === wing.house
      ? []
      : ships
          .filter(isActive)
          .filter((ship) => shows(ship.hex, ship.type) && !isUnseen(game, house, ship.name))
          .map(({ name, type, hex }): Contact => ({ house, ship: name, type, hex, turn })),
  );
  const fresh = new Set(seen.map(contactKey));
  const old = wing.contacts.filter((contact) => !fresh.has(contactKey(contact)) && !shows(contact.hex, contact.type));
  wing.contacts = [...old, ...seen];
  return seen;
}

export const sightingsOf = (contacts: readonly Contact[]): (Sighted & { turn: number })[] =>
  groupBy(contacts, ({ house, hex, turn }) => `${hex} ${turn} ${house}`)
    .map((group) => ({
      house: group[0].house,
      hex: group[0].hex,
      turn: group[0].turn,
      types: groupBy(group, ({ type }) => type).map((alike) => ({ type: alike[0].type, count: alike.length })),
    }))
    .sort((a, b) => byHex(a.hex, b.hex) || byName(a.house, b.house) || b.turn - a.turn);

/** `passed` are the wing's sensors in the hexes that it has only flown through. They chart, but show no ships. */
function scan(campaign: WingCampaign, wing: Wing, passed: Sensor[] = []): { sites: Site[]; forces: Sighted[] } {
  const sensors = sensorsOf(campaign, wing);
  return {
    sites: survey(campaign, wing, [...sensors, ...passed]),
    forces: sightingsOf(watch(campaign, wing, sensors)),
  };
}

export function scanAndReport(play: WingPlay, wing: Wing, passed: Sensor[] = []): void {
  const { sites, forces } = scan(play.campaign, wing, passed);
  if (sites.length + forces.length > 0) play.tell(only(wing.house), { kind: "sighted", sites, forces });
}

/** Before the start nothing is scanned, or moving the capital about would be a free survey. */
export function rescan(campaign: WingCampaign): void {
  if (campaign.turn > 0) for (const wing of campaign.game.wings) scan(campaign, wing);
}

/** What a wing would know after a scan, which is not made. */
function foresee(campaign: WingCampaign, wing: Wing): Wing {
  const copy = { ...wing, scanned: [...wing.scanned] };
  if (campaign.turn > 0) scan(campaign, copy);
  return copy;
}

/** `known`, with only the differences between `before` and `after` taken over. */
function withChanges<T>(
  known: readonly T[],
  before: readonly T[],
  after: readonly T[],
  keyOf: (item: T) => string,
): T[] {
  const index = (items: readonly T[]): Map<string, string> =>
    new Map(items.map((item) => [keyOf(item), JSON.stringify(item)]));
  const [was, is] = [index(before), index(after)];
  const isChanged = (item: T): boolean => was.get(keyOf(item)) !== is.get(keyOf(item));
  return [...known.filter((item) => !isChanged(item)), ...after.filter(isChanged)];
}

/**
 * Call it before a referee's change, and what it gives afterwards: sensors then show what that change made of their
 * picture. A full scan would also show what rivals have done in secret since the last one.
 */
export function watchForChanges(campaign: WingCampaign): () => void {
  const sights = campaign.game.wings.map((wing) => ({ wing, before: foresee(campaign, wing) }));
  return () => {
    for (const { wing, before } of sights) {
      const after = foresee(campaign, wing);
      wing.scanned = after.scanned;
      wing.chart = withChanges(wing.chart, before.chart, after.chart, ({ hex }) => hex).sort((a, b) =>
        byHex(a.hex, b.hex),
      );
      wing.contacts = withChanges(wing.contacts, before.contacts, after.contacts, contactKey);
    }
  };
}
