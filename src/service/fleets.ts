import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { allCalled, fold, foldTyped, sameName } from "../engine/names.ts";
import { unwrap } from "../engine/refusal.ts";
import { PUBLIC, seat } from "../engine/view.ts";
import type { Game } from "../games/game.ts";
import { readFleet } from "../intake/sheet/read.ts";
import { MAX_SHIPS } from "../intake/sheet/sheet.ts";
import { writeFleet } from "../intake/sheet/write.ts";
import type { Source } from "../intake/table/read.ts";
import type { Table } from "../intake/table/table.ts";
import { packageFile } from "../platform/package-file.ts";
import { rewordedFrom } from "../render/club-words.ts";
import { accountLines } from "../render/intake/sheet-account.ts";
import { type Actor, act } from "./act.ts";
import { type LoadedCampaign, sceneFor, viewFor } from "./loaded-campaign.ts";
import type { Notice } from "./mail/notice.ts";
import { refuse } from "./refusals.ts";
import { tellTeamMates } from "./seats/team-news.ts";
import { wordsOf } from "./words.ts";

const nameOf = (game: Game, ship: unknown): string => String(game.sheet.cells(ship).name);

export const fleetOf = (loaded: LoadedCampaign, house: string): unknown[] =>
  loaded.game.sheetOf(viewFor(loaded, seat(house)));

const NAME_COLUMNS = ["name", "squadron", "element", "force"];

export function namesOn(game: Game, ship: unknown, columns = NAME_COLUMNS): string[] {
  const cells = game.sheet.cells(ship);
  return columns.map((column) => cells[column]).filter((name) => typeof name === "string");
}

/** New ships take the fleet's own spelling of a name, so that a curly apostrophe makes no second ship or squadron. */
export function spelledAs(game: Game, fleet: readonly unknown[], ships: readonly unknown[]): unknown[] {
  const known = fleet.flatMap((ship) => namesOn(game, ship));
  const exact = new Set(known.map(fold));
  const spellings = new Map(known.map((name) => [foldTyped(name), name]));
  const spelled = (name: string): string => (exact.has(fold(name)) ? name : (spellings.get(foldTyped(name)) ?? name));
  return ships.map((ship) =>
    Object.fromEntries(
      Object.entries(ship as object).map(([key, value]) => [
        key,
        NAME_COLUMNS.includes(key) && typeof value === "string" ? spelled(value) : value,
      ]),
    ),
  );
}

function setFleet(before: LoadedCampaign, actor: Actor, house: string, ships: unknown[], account: string[]): Notice {
  if (ships.length > MAX_SHIPS) refuse({ kind: "too-many-ships", most: MAX_SHIPS });
  const { loaded } = act(before, actor, { kind: "fleet", house, ships });
  const notice: Notice = { kind: "fleet", scene: sceneFor(loaded, seat(house)), account };
  tellTeamMates(loaded, actor.userId, "fleet", () => notice);
  return notice;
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
  const fleet = how === "add" ? fleetOf(loaded, house) : [];
  const added = spelledAs(game, fleet, ships);
  const names = new Set(added.map((ship) => fold(nameOf(game, ship))));
  const kept = fleet.filter((ship) => !names.has(fold(nameOf(game, ship))));
  return setFleet(
    loaded,
    actor,
    house,
    [...kept, ...added],
    accountLines(account).map((line) => rewordedFrom(wordsOf(loaded), line, account)),
  );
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
  const called = new Map(
    fleet.map((ship) => [ship, namesOn(game, ship, of === "ships" ? ["name"] : ["name", "squadron"])]),
  );
  const gone = new Set(
    names.flatMap((name) => {
      const ships = allCalled(fleet, name, (ship) => called.get(ship) ?? []);
      return ships.length > 0 ? ships : refuse({ kind: "not-on-sheet", name });
    }),
  );
  const left = fleet.filter((ship) => !gone.has(ship));
  return setFleet(loaded, actor, house, left, []);
}

/** Each sample's name, and its sheet. */
function samplesOf(loaded: LoadedCampaign): Map<string, () => Buffer> {
  const { samples, sheet, ruleset } = loaded.game;
  const made = samples?.(viewFor(loaded, PUBLIC));
  if (made) return new Map(made.map(({ name, ships }) => [name, () => Buffer.from(writeFleet(ships, sheet))]));
  const folder = packageFile("src", "games", ruleset.id, "samples");
  const files = readdirSync(folder).filter((file) => file.endsWith(".csv"));
  return new Map(files.map((file) => [file.slice(0, -".csv".length), () => readFileSync(join(folder, file))]));
}

export const sampleFleets = (loaded: LoadedCampaign): string[] => [...samplesOf(loaded).keys()].sort();

export function sampleFleet(loaded: LoadedCampaign, name: string): Source {
  const [sample, read] =
    [...samplesOf(loaded)].find(([each]) => sameName(each, name)) ??
    refuse({ kind: "no-such-sample", name, samples: sampleFleets(loaded) });
  return { name: `${sample}.csv`, bytes: read() };
}
