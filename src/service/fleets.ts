import { readdirSync, readFileSync } from "node:fs";
import { fold, sameName } from "../engine/names.ts";
import { unwrap } from "../engine/refusal.ts";
import { seat } from "../engine/view.ts";
import { readFleet } from "../intake/sheet/read.ts";
import { MAX_SHIPS } from "../intake/sheet/sheet.ts";
import type { Source } from "../intake/table/read.ts";
import type { Table } from "../intake/table/table.ts";
import { packageFile } from "../package-file.ts";
import { accountLines } from "../render/intake/sheet-account.ts";
import type { Notice } from "../render/notice.ts";
import { type Actor, act } from "./act.ts";
import { type Binder, sceneFor, viewFor } from "./binder.ts";
import type { Game } from "./games/game.ts";
import { refuse } from "./refusals.ts";

const nameOf = (game: Game, ship: unknown): string => String(game.sheet.cells(ship).name);

export const fleetOf = (binder: Binder, house: string): unknown[] => binder.game.sheetOf(viewFor(binder, seat(house)));

function setFleet(before: Binder, actor: Actor, house: string, ships: unknown[], account: string[]): Notice {
  if (ships.length > MAX_SHIPS) refuse({ kind: "too-many-ships", most: MAX_SHIPS });
  const { binder } = act(before, actor, { kind: "fleet", house, ships });
  return { kind: "fleet", scene: sceneFor(binder, seat(house)), account };
}

/** With `add`, the sheet's ships join the fleet, and replace those of the same name. */
export function importFleet(binder: Binder, actor: Actor, house: string, table: Table, how: "replace" | "add"): Notice {
  const { game } = binder;
  const { ships, account } = unwrap(readFleet(table, game.sheet));
  const names = new Set(ships.map((ship) => fold(nameOf(game, ship))));
  const kept = how === "add" ? fleetOf(binder, house).filter((ship) => !names.has(fold(nameOf(game, ship)))) : [];
  return setFleet(binder, actor, house, [...kept, ...ships], accountLines(account));
}

/** Each name is a ship's or a squadron's. */
export function removeShips(
  binder: Binder,
  actor: Actor,
  house: string,
  names: readonly string[],
  of: "ships" | "either" = "either",
): Notice {
  const { game } = binder;
  const fleet = fleetOf(binder, house);
  const isCalled = (ship: unknown, name: string): boolean =>
    sameName(nameOf(game, ship), name) ||
    (of === "either" && sameName(String(game.sheet.cells(ship).squadron ?? ""), name));
  const unknown = names.find((name) => !fleet.some((ship) => isCalled(ship, name)));
  if (unknown !== undefined) refuse({ kind: "not-on-sheet", name: unknown });
  const left = fleet.filter((ship) => !names.some((name) => isCalled(ship, name)));
  return setFleet(binder, actor, house, left, []);
}

export const sampleFleets = (game: Game): string[] =>
  readdirSync(packageFile("samples", game.samples))
    .filter((file) => file.endsWith(".csv"))
    .map((file) => file.slice(0, -".csv".length))
    .sort();

export function sampleFleet(game: Game, name: string): Source {
  const samples = sampleFleets(game);
  const sample = samples.find((each) => sameName(each, name)) ?? refuse({ kind: "no-such-sample", name, samples });
  return { name: `${sample}.csv`, bytes: readFileSync(packageFile("samples", game.samples, `${sample}.csv`)) };
}
