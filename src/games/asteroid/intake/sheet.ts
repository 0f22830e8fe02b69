import {
  CLASS,
  COUNT,
  DRIVE,
  flag,
  GUNNERY,
  HULL,
  NAME,
  optional,
  PILOTING,
  POINTS,
  SQUADRON,
} from "../../../intake/sheet/columns.ts";
import { defineSheet, type Sheet } from "../../../intake/sheet/sheet.ts";
import { isGameWord } from "../rules/order.ts";
import type { SheetShip } from "../rules/state.ts";

export const ASTEROID_SHEET: Sheet<SheetShip> = defineSheet({
  columns: {
    name: NAME,
    class: CLASS,
    points: POINTS,
    drive: DRIVE,
    hull: HULL,
    count: COUNT,
    squadron: SQUADRON,
    ftl: flag(["ftl drive", "has ftl", "jump", "jump drive", "translight", "hyperdrive"]),
    piloting: optional(PILOTING, null),
    gunnery: optional(GUNNERY, null),
  },
  examples: [
    {
      name: "Dart",
      class: "Interceptor",
      points: 60,
      drive: 15,
      hull: 20,
      count: 6,
      squadron: "Alpha",
      ftl: false,
      piloting: 6,
      gunnery: 6,
    },
    {
      name: "Condor",
      class: "Gunship",
      points: 400,
      drive: 8,
      hull: 60,
      count: 1,
      squadron: "Heavy",
      ftl: true,
      piloting: 5,
      gunnery: 5,
    },
  ],
  isGameWord,
  ship: ({ count: _count, ...row }, name): SheetShip => ({ ...row, name, squadron: row.squadron ?? row.name }),
  cells: (ship) => ({ ...ship }),
  points: (ship) => ship.points,
});
