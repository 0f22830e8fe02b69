import { isUnsettled, shipsFighting } from "../../../engine/battle.ts";
import { findNamed, sameName } from "../../../engine/names.ts";
import { openBattle } from "../../../engine/outcome.ts";
import { refuseOverride } from "../../../engine/override-refusals.ts";
import { holdShips } from "./battles/held.ts";
import { detailOf } from "./battles/sides.ts";
import { freeCarrier } from "./carriers.ts";
import { craftOf, designsOf, sparesOf } from "./fleet.ts";
import { parseHex } from "./hex.ts";
import { stow } from "./losses.ts";
import { checkNames } from "./names.ts";
import { refuse } from "./refusals.ts";
import { watchForChanges } from "./sensors.ts";
import { checkFigures } from "./sheet-checks.ts";
import type { SheetShip } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { WingPlay } from "./types.ts";
import { carrierOf, isActive, namesOf, newSquadron, wingOf } from "./wing.ts";

/** They cost nothing, and come to their squadron's carrier unless the referee names a hex after the start. */
export function addShips(
  { campaign }: WingPlay,
  house: string,
  sheet: readonly SheetShip[],
  place: string | null,
): string[] {
  const showChanges = watchForChanges(campaign);
  const wing = wingOf(campaign, house);
  const named = place !== null && campaign.turn > 0 ? parseHex(place) : null;
  checkFigures(sheet);
  const ships = craftOf(sheet, wing.squadrons[0]?.name);
  for (const ship of ships) {
    const squadron = findNamed(wing.squadrons, ship.squadron)?.name;
    if (squadron) ship.squadron = squadron;
    else {
      wing.squadrons.push(newSquadron(ship.squadron));
      wing.ships.push({ ...freeCarrier(ship.squadron, wing, tablesOf(campaign)), hex: named ?? wing.capital });
    }
    const carrier = carrierOf(wing, ship.squadron);
    if (!ship.crew && !carrier) refuse({ kind: "no-carrier", squadron: ship.squadron });
    wing.ships.push({ ...ship, hex: named ?? carrier?.hex ?? wing.capital });
  }
  wing.spares.push(...sparesOf(sheet));
  checkNames(wing.ships, wing.spares);
  wing.designs = designsOf([...wing.designs, ...ships]);
  stow(wing);
  showChanges();
  return namesOf(sheet);
}

/** Each name is a ship's, a spare crew's, an element's or a squadron's. A squadron's own carrier stays. */
export function removeShips({ campaign }: WingPlay, house: string, names: readonly string[]): string[] {
  const showChanges = watchForChanges(campaign);
  const wing = wingOf(campaign, house);
  const removed = names.flatMap((name) => {
    const ships = wing.ships.filter((ship) =>
      [ship.name, ship.element, ship.squadron].some((each) => sameName(each, name)),
    );
    const called = [...ships.filter((ship) => !ship.free), ...wing.spares.filter((crew) => sameName(crew.name, name))];
    if (called.length === 0 && ships[0]) refuse({ kind: "carrier-stays", ship: ships[0].name });
    return called.length > 0 ? namesOf(called) : refuseOverride({ kind: "no-such-ships", house, name });
  });
  wing.ships = wing.ships.filter(({ name }) => !removed.includes(name));
  wing.spares = wing.spares.filter(({ name }) => !removed.includes(name));
  for (const field of campaign.game.battlefields) {
    field.wrecks = field.wrecks.filter((wreck) => wreck.house !== house || !removed.includes(wreck.ship));
  }
  if (campaign.turn === 0 && wing.ships.every((ship) => ship.free)) wing.designs = [];
  showChanges();
  return [...new Set(removed)];
}

/** Of every ship there that is not in a battle already. */
export function arrangeBattle(play: WingPlay, houses: readonly string[], place: string): void {
  const sides = houses.map((house) => {
    const busy = shipsFighting(play.campaign.battles, house);
    const ships = wingOf(play.campaign, house).ships.filter(
      (ship) =>
        isActive(ship) && ship.hex === place && ship.type !== "satellite" && !ship.held && !busy.includes(ship.name),
    );
    return ships.length > 0 ? { house, ships } : refuseOverride({ kind: "nobody-to-fight", house, place });
  });
  openBattle(play, {
    place,
    placeIsPublic: false,
    sides: sides.map(({ house, ships }) => ({ house, ships: namesOf(ships) })),
    detail: detailOf(sides),
  });
  const battle = play.campaign.battles.at(-1);
  if (play.campaign.phase === "orders" && battle && isUnsettled(battle)) holdShips(play, battle);
}
