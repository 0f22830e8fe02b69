import { groupBy } from "../../../engine/lists.ts";
import { fold } from "../../../engine/names.ts";
import { parseName } from "../../../engine/values.ts";
import { MOST_CUSTOM_DESIGNS } from "./figures.ts";
import { isGameWord } from "./order.ts";
import { refuse } from "./refusals.ts";
import type { SheetShip } from "./state.ts";

export function checkFigures(sheet: readonly SheetShip[]): void {
  for (const row of sheet) {
    const { name: ship, piloting } = row;
    for (const name of [ship, row.squadron, row.element]) if (name !== null) parseName(name, isGameWord);
    if (row.type === "crew" && piloting + row.gunnery === 0) refuse({ kind: "no-figure", ship, figure: "skill" });
    if (row.type !== "crew" && row.bpv === 0) refuse({ kind: "no-figure", ship, figure: "bpv" });
    if (row.type !== "crew" && row.hull === 0) refuse({ kind: "no-figure", ship, figure: "hull" });
  }
}

export function checkRows(sheet: readonly SheetShip[]): void {
  checkFigures(sheet);
  for (const { name: ship, luck, piloting } of sheet) {
    if (luck > piloting) refuse({ kind: "luck-above-piloting", ship, luck, piloting });
  }
  const craft = sheet.filter((row) => row.type !== "crew");
  if (!craft.some((row) => row.piloting + row.gunnery > 0)) refuse({ kind: "no-crewed-ship" });
  const customs = groupBy(craft, (row) => fold(row.class)).filter((rows) => rows.some((row) => row.custom));
  if (customs.length > MOST_CUSTOM_DESIGNS)
    refuse({ kind: "too-many-customs", classes: customs.map(([r]) => r.class) });
  const copied = customs.find((rows) => rows.length > 1);
  if (copied) refuse({ kind: "one-prototype", class: copied[0].class });
}
