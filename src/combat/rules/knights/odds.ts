import type { Attack } from "../game.ts";
import { type Defence, defenceOf, toHit } from "./defence.ts";
import { type Armor, Landings } from "./landings.ts";
import { type Layout, Layouts } from "./layouts.ts";
import { D10, KNIGHTS_LIMITS, type KnightsSheet } from "./sheet.ts";
import { declare, type WeaponKind } from "./weapons.ts";

export interface KnightsOdds {
  rules: "knights";
  range: number | undefined;
  shots: { kind: WeaponKind; damage: number }[];
  defence: Defence;
  /** That at least one shot hits. */
  hit: number;
  /** That at least one shot gets past shields and armor. */
  through: number;
  /** How many of the shots `destroy` and `damage` cover: all, unless the count would take too long. */
  counted: number;
  destroy: number;
  /** Expected boxes crossed off. */
  damage: { armor: number; systems: number; criticals: number };
}

/** Bounds the time taken by any salvo on any sheet. It counts steps, so the answer is the same on every machine. */
const MOST_WORK = 6_000_000;
/** Making a state or an outcome costs about this many times as much as looking it up. */
const MAKING_WORK = 12;

/** Until a shot gets through, only the armor changes. */
function chanceThrough(sheet: KnightsSheet, damages: readonly number[]): number {
  const defence = defenceOf(sheet);
  let intact = new Map<Armor, number>([[{ id: 0, layers: sheet.armor }, 1]]);
  let through = 0;
  for (const [shot, damage] of damages.entries()) {
    const landings = new Landings(damage, damages.length - shot - 1);
    const next = new Map<Armor, number>();
    for (const [armor, chance] of intact) {
      for (const landing of landings.on(armor, toHit(defence), defence.shields)) {
        if (landing.through > 0) through += chance * landing.chance;
        else next.set(landing.armor, (next.get(landing.armor) ?? 0) + chance * landing.chance);
      }
    }
    intact = next;
  }
  return through;
}

interface Target {
  layout: Layout;
  armor: Armor;
  criticals: number;
  chance: number;
}

/** The chance of each state that the target can be in and live. */
class Spread {
  readonly states: Target[] = [];
  private readonly byArmor: Map<number, Target>[] = [];

  add(layout: Layout, armor: Armor, criticals: number, chance: number): void {
    const alike = this.byArmor[armor.id] ?? new Map<number, Target>();
    const key = layout.id * KNIGHTS_LIMITS.criticals.most + criticals;
    const known = alike.get(key);
    if (known) {
      known.chance += chance;
      return;
    }
    const state = { layout, armor, criticals, chance };
    this.byArmor[armor.id] = alike.set(key, state);
    this.states.push(state);
  }
}

type Toll = Pick<KnightsOdds, "counted" | "destroy" | "damage">;

/** Carries the chance of every state of the target from shot to shot. */
function tollOf(sheet: KnightsSheet, damages: readonly number[]): Toll {
  const layouts = new Layouts(sheet);
  const { profile } = sheet.stats;
  let toll: Toll = { counted: 0, destroy: 0, damage: { armor: 0, systems: 0, criticals: 0 } };
  let spread = new Spread();
  spread.add(layouts.first, { id: 0, layers: sheet.armor }, sheet.criticals, 1);
  let work = 0;
  for (const [shot, damage] of damages.entries()) {
    const landings = new Landings(damage, damages.length - shot - 1);
    const sofar = { counted: toll.counted + 1, destroy: toll.destroy, damage: { ...toll.damage } };
    const next = sofar.counted < damages.length ? new Spread() : undefined;
    for (const { layout, armor, criticals, chance } of spread.states) {
      const made = layouts.work + landings.work + (next?.states.length ?? 0);
      if (work + made * MAKING_WORK > MOST_WORK) return toll;
      const need = toHit({ profile, shields: layout.shields, ecm: layout.ecm });
      for (const landing of landings.on(armor, need, layout.shields)) {
        const landed = chance * landing.chance;
        sofar.damage.armor += landed * landing.taken;
        work++;
        if (landing.through === 0) {
          next?.add(layout, landing.armor, criticals, landed);
          continue;
        }
        for (const outcome of layouts.strike(layout, landing.through)) {
          const struck = landed * outcome.chance;
          sofar.damage.systems += struck * outcome.boxes;
          sofar.damage.criticals += struck * Math.min(outcome.criticals, criticals);
          work++;
          if (outcome.criticals >= criticals) sofar.destroy += struck;
          else next?.add(outcome.layout, landing.armor, criticals - outcome.criticals, struck);
        }
      }
    }
    work += (landings.work + (next?.states.length ?? 0)) * MAKING_WORK;
    toll = sofar;
    spread = next ?? spread;
  }
  return toll;
}

export function odds({ ships, target: { sheet }, ...aim }: Attack<KnightsSheet>): KnightsOdds {
  const shots = declare(ships, aim).map(({ weapon, damage }) => ({ kind: weapon.kind, damage }));
  const damages = shots.map(({ damage }) => damage);
  const defence = defenceOf(sheet);
  const hit = 1 - (1 - toHit(defence) / D10) ** shots.length;
  const through = chanceThrough(sheet, damages);
  return { rules: "knights", range: aim.range, shots, defence, hit, through, ...tollOf(sheet, damages) };
}
