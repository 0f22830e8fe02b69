import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fold, sameName } from "../engine/names.ts";
import { unwrap } from "../engine/refusal.ts";
import { seat } from "../engine/view.ts";
import type { Game } from "../games/game.ts";
import { readFleet } from "../intake/sheet/read.ts";
import { MAX_SHIPS } from "../intake/sheet/sheet.ts";
import type { Source } from "../intake/table/read.ts";
import type { Table } from "../intake/table/table.ts";
import { packageFile } from "../platform/package-file.ts";
import { accountLines } from "../render/intake/sheet-account.ts";
import { type Actor, act } from "./act.ts";
import { type LoadedCampaign, sceneFor, viewFor } from "./loaded-campaign.ts";
import type { Notice } from "./mail/notice.ts";
import { refuse } from "./refusals.ts";

const nameOf = (game: Game, ship: unknown): string => String(game.sheet.cells(ship).name);

export const fleetOf = (loaded: LoadedCampaign, house: string): unknown[] =>
  loaded.game.sheetOf(viewFor(loaded, seat(house)));

function setFleet(before: LoadedCampaign, actor: Actor, house: string, ships: unknown[], account: string[]): Notice {
  if (ships.length > MAX_SHIPS) refuse({ kind: "too-many-ships", most: MAX_SHIPS });
  const { loaded } = act(before, actor, { kind: "fleet", house, ships });
  return { kind: "fleet", scene: sceneFor(loaded, seat(house)), account };
}

/** With `add`, the sheet's ships join the fleet, and replace those of the same name. */
export function importFleet(
  loaded: LoadedCampaign,
  actor: Actor,
  house: string,
  table: Table,
  how: "replace" | "add",
): Notice {
  const { game } = loaded;
  const { ships, account } = unwrap(readFleet(table, game.sheet));
  const names = new Set(ships.map((ship) => fold(nameOf(game, ship))));
  const kept = how === "add" ? fleetOf(loaded, house).filter((ship) => !names.has(fold(nameOf(game, ship)))) : [];
  return setFleet(loaded, actor, house, [...kept, ...ships], accountLines(account));
}

/** Each name is a ship's or a squadron's. */
export function removeShips(
  loaded: LoadedCampaign,
  actor: Actor,
  house: string,
  names: readonly string[],
  of: "ships" | "either" = "either",
): Notice {
  const { game } = loaded;
  const fleet = fleetOf(loaded, house);
  const isCalled = (ship: unknown, name: string): boolean =>
    sameName(nameOf(game, ship), name) ||
    (of === "either" && sameName(String(game.sheet.cells(ship).squadron ?? ""), name));
  const unknown = names.find((name) => !fleet.some((ship) => isCalled(ship, name)));
  if (unknown !== undefined) refuse({ kind: "not-on-sheet", name: unknown });
  const left = fleet.filter((ship) => !names.some((name) => isCalled(ship, name)));
  return setFleet(loaded, actor, house, left, []);
}

const samplesFolder = ({ ruleset }: Game): string => packageFile("src", "games", ruleset.id, "samples");

export const sampleFleets = (game: Game): string[] =>
  readdirSync(samplesFolder(game))
    .filter((file) => file.endsWith(".csv"))
    .map((file) => file.slice(0, -".csv".length))
    .sort();

export function sampleFleet(game: Game, name: string): Source {
  const samples = sampleFleets(game);
  const sample = samples.find((each) => sameName(each, name)) ?? refuse({ kind: "no-such-sample", name, samples });
  return { name: `${sample}.csv`, bytes: readFileSync(join(samplesFolder(game), `${sample}.csv`)) };
}
