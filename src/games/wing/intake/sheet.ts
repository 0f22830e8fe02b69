import {
  CLASS,
  COUNT,
  choice,
  DRIVE,
  decimal,
  flag,
  GUNNERY,
  group,
  HULL,
  NAME,
  optional,
  PILOTING,
  SQUADRON,
  whole,
} from "../../../intake/sheet/columns.ts";
import { defineSheet, type Sheet } from "../../../intake/sheet/sheet.ts";
import { costOf } from "../rules/fleet.ts";
import { isGameWord } from "../rules/order.ts";
import type { SheetShip } from "../rules/state.ts";

const without = (aliases: readonly string[], ...taken: string[]): string[] => aliases.filter((a) => !taken.includes(a));

const EXAMPLE = { lyd: null, count: 1, squadron: "First", luck: 0, custom: false, control: null };

/** A figure may be 0, as a spare crew has no hull and a ship in reserve no skills. The rules check which must not be. */
export const WING_SHEET: Sheet<SheetShip> = defineSheet({
  columns: {
    name: NAME,
    class: { ...CLASS, aliases: without(CLASS.aliases, "type", "ship type") },
    type: choice(
      [
        ["spac", "spac", "fighter"],
        ["tpac", "tpac"],
        ["mpac", "mpac", "gunboat"],
        ["escort", "escort", "warhound"],
        ["carrier", "carrier"],
        ["shuttle", "shuttle", "cargo shuttle", "ship mover"],
        ["crew", "crew", "spare crew", "pilot"],
      ],
      ["ship type", "craft type", "kind", "size"],
    ),
    bpv: {
      ...whole(0, 100_000, [
        "base points",
        "base point value",
        "base value",
        "base cost",
        "points",
        "pts",
        "cost",
        "price",
        "unit cost",
        "unit price",
      ]),
      isPrice: true,
    },
    piloting: whole(0, 20, [...PILOTING.aliases, "pilot"]),
    gunnery: whole(0, 20, [...GUNNERY.aliases, "gunner"]),
    drive: DRIVE,
    hull: whole(0, 10_000, HULL.aliases),
    lyd: optional(decimal(0, 99, ["ly/d", "ly d", "ly/day", "translight", "light years per day"]), null),
    count: COUNT,
    squadron: optional(group("Squadron", without(SQUADRON.aliases, "flight")), null),
    element: optional(group("Element", ["elements", "elem", "flight", "section"]), null),
    luck: optional(whole(0, 20, ["luck points", "pilot luck"]), 0),
    custom: flag(["prototype", "custom design"]),
    control: optional(whole(0, 10, ["damage control", "dc"]), null),
  },
  examples: [
    {
      ...EXAMPLE,
      name: "Dart",
      class: "Dart",
      type: "spac",
      bpv: 20,
      piloting: 5,
      gunnery: 5,
      drive: 15,
      hull: 20,
      count: 4,
      element: "Red",
    },
    {
      ...EXAMPLE,
      name: "Condor",
      class: "Condor",
      type: "mpac",
      bpv: 150,
      piloting: 5,
      gunnery: 5,
      drive: 8,
      hull: 60,
      lyd: 6.8,
      element: "Blue",
      luck: 2,
    },
    {
      ...EXAMPLE,
      name: "Spare",
      class: "Crew",
      type: "crew",
      bpv: 0,
      piloting: 4,
      gunnery: 4,
      drive: 0,
      hull: 0,
      squadron: null,
      element: null,
    },
  ],
  listLine: "4x Dart (spac, bpv 20, piloting 5, gunnery 5, drive 15, hull 20)",
  isGameWord,
  ship: ({ count: _count, ...row }, name): SheetShip => ({ ...row, name, lyd: row.lyd || null }),
  cells: (ship) => ({ ...ship }),
  points: costOf,
});
