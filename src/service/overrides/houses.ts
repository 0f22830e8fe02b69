import type { Decision } from "../../engine/decide.ts";
import { findName } from "../../engine/names.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { unwrap } from "../../engine/refusal.ts";
import { parseHouse } from "../../engine/values.ts";
import { knowsSecretsOf, seat } from "../../engine/view.ts";
import { readFleet } from "../../intake/sheet/read.ts";
import { MAX_SHIPS } from "../../intake/sheet/sheet.ts";
import type { Table } from "../../intake/table/table.ts";
import { rewordedFrom } from "../../render/club-words.ts";
import { accountLines } from "../../render/intake/sheet-account.ts";
import { announcementPost } from "../../render/referee/desk.ts";
import { act, asReferee, recordAction } from "../act.ts";
import { fleetOf, namesOn, spelledAs } from "../fleets.ts";
import { deskViewerOf, type LoadedCampaign, viewFor } from "../loaded-campaign.ts";
import { announce } from "../mail/mail.ts";
import { refuse } from "../refusals.ts";
import type { Caller } from "../service.ts";
import { wordsOf } from "../words.ts";

/** Even a refusal about a fleet tells what is in it. */
export function houseInSight(loaded: LoadedCampaign, caller: Caller, name: string): string {
  const viewer = deskViewerOf(loaded, caller);
  const house = parseHouse(loaded.world.campaign, name);
  return knowsSecretsOf(viewer, house) ? house : refuse({ kind: "must-peek" });
}

export interface FleetChange {
  house: string;
  ships: string[];
  /** How the sheet was read. */
  account: string[];
}

const shipsIn = ({ events }: Decision): string[] =>
  events.flatMap(({ event }) => (event.kind === "ships-changed" ? event.ships : []));

export function addShips(
  loaded: LoadedCampaign,
  caller: Caller,
  name: string,
  table: Table,
  place: string | null,
): FleetChange {
  const house = houseInSight(loaded, caller, name);
  const { ships, account } = unwrap(readFleet(table, loaded.game.sheet));
  const fleet = fleetOf(loaded, house);
  if (fleet.length + ships.length > MAX_SHIPS) refuse({ kind: "too-many-ships", most: MAX_SHIPS });
  const acted = act(loaded, asReferee(loaded, caller), {
    kind: "add-ships",
    house,
    ships: spelledAs(loaded.game, fleet, ships),
    place,
  });
  return {
    house,
    ships: shipsIn(acted),
    account: accountLines(account).map((line) => rewordedFrom(wordsOf(loaded), line, account)),
  };
}

export function removeShips(loaded: LoadedCampaign, caller: Caller, name: string, names: string[]): FleetChange {
  const house = houseInSight(loaded, caller, name);
  if (names.length === 0) refuse({ kind: "missing-option", name: "ships" });
  const { ships } = loaded.game.vocabulary(viewFor(loaded, seat(house)), []);
  const known = [
    ...ships.flatMap((ship) => [ship.name, ship.squadron ?? [], ship.element ?? []].flat()),
    ...fleetOf(loaded, house).flatMap((ship) => namesOn(loaded.game, ship)),
  ];
  const spelled = names.map((each) => findName(known, each) ?? each);
  const acted = act(loaded, asReferee(loaded, caller), { kind: "remove-ships", house, names: spelled });
  return { house, ships: shipsIn(acted), account: [] };
}

export function announceText(loaded: LoadedCampaign, caller: Caller, text: string): void {
  recordAction(loaded, asReferee(loaded, caller), { kind: "announce", text });
  announce(loaded, announcementPost(caller.userId, text));
}

/** An event of the turn, so that `/report` has it if the DM never arrives. */
export function whisper(
  loaded: LoadedCampaign,
  caller: Caller,
  name: string,
  text: string,
): { house: string; byDm: boolean } {
  const actor = asReferee(loaded, caller);
  const house = parseHouse(loaded.world.campaign, name);
  const seat = loaded.seats.find((each) => each.house === house);
  if (!seat?.userId) refuseOverride({ kind: "nobody-to-tell", house });
  act(loaded, actor, { kind: "whisper", house, text });
  return { house, byDm: seat.takesDms };
}
