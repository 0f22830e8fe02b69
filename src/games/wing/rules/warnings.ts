import { groupBy, required } from "../../../engine/lists.ts";
import { LEAST_PURGE_BPV } from "./figures.ts";
import { shipsOf, sneakModifier } from "./forces.ts";
import { indexOf } from "./hex.ts";
import type { Muster } from "./muster.ts";
import { labeller } from "./names.ts";
import { isJourney } from "./order.ts";
import { siteIn } from "./sites.ts";
import type { Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import type { Warning } from "./types.ts";
import { bpvOf, isHostile } from "./wing.ts";

/** The most that 2D10 can show. */
const BEST_SNEAK = 20;

export function warningsOf(wing: Wing, { tasks, forces }: Muster, tables: Tables): Warning[] {
  const label = labeller(wing);
  const warnings: Warning[] = [];
  const setbacks = tasks.filter((task) => task.setback);
  for (const group of groupBy(setbacks, (task) => JSON.stringify(task.setback))) {
    const who = label(shipsOf({ tasks: group }));
    warnings.push({ kind: "holds-instead", who, ...required(group[0].setback, "setback") });
  }
  for (const force of forces) {
    const { mission } = force.duty;
    const { kind } = mission;
    if (kind === "capture" && wing.scanned[indexOf(mission.hex)] && !siteIn(wing.chart, mission.hex)) {
      warnings.push({ kind: "nothing-to-capture", who: label(shipsOf(force)), hex: mission.hex });
    }
    const modifier = kind === "sneak" ? sneakModifier(shipsOf(force), tables) : 0;
    if (modifier >= BEST_SNEAK) warnings.push({ kind: "sure-to-be-seen", who: label(shipsOf(force)), modifier });
    if (kind === "attack" && !force.translight && force.legs.some((leg) => leg.hex !== force.from)) {
      warnings.push({ kind: "cannot-attack", who: label(shipsOf(force)) });
    }
  }
  const staying = forces.filter(({ duty }) => duty.mission.kind === "hold" && duty.stance !== "retreat");
  for (const group of groupBy(staying, ({ from }) => from)) {
    const hex = group[0].from;
    const seen = wing.contacts.find(
      (each) => each.hex === hex && each.type !== "satellite" && isHostile(wing, each.house),
    );
    if (seen) warnings.push({ kind: "beside-hostiles", who: label(group.flatMap(shipsOf)), hex, house: seen.house });
  }
  const purgers = tasks.flatMap(({ ship, duty: { mission } }) =>
    isJourney(mission) && mission.kind === "purge" ? [{ ship, hex: mission.hex }] : [],
  );
  for (const group of groupBy(purgers, ({ hex }) => hex)) {
    const bpv = bpvOf(group.map(({ ship }) => ship));
    if (bpv < LEAST_PURGE_BPV) warnings.push({ kind: "too-weak", hex: group[0].hex, bpv });
  }
  return warnings;
}
