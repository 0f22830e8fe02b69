import { BYPASS, soak } from "./defence.ts";
import { D10 } from "./sheet.ts";

export interface Armor {
  id: number;
  layers: readonly number[];
}

/** What the to-hit die, the shields and the armor make of a shot. A miss is a landing that does nothing. */
export interface Landing {
  chance: number;
  armor: Armor;
  taken: number;
  through: number;
}

/** The ways in which one shot of a salvo can land, on each state of the armor that it can meet. */
export class Landings {
  /** How many have been worked out. */
  work = 0;
  private readonly damage: number;
  private readonly shotsAfter: number;
  private readonly armors = new Map<string, Armor>();
  private readonly known = new Map<number, Landing[]>();

  constructor(damage: number, shotsAfter: number) {
    this.damage = damage;
    this.shotsAfter = shotsAfter;
  }

  on(armor: Armor, need: number, shields: number): Landing[] {
    const shielded = Math.max(0, this.damage - shields);
    const key = (armor.id * (this.damage + 1) + shielded) * D10 + need;
    const known = this.known.get(key);
    if (known) return known;
    const bypassing = shielded < this.damage ? Math.min(need, BYPASS) : need;
    const landings = [this.land(armor, D10 - need, 0), this.land(armor, bypassing, this.damage)];
    if (need > bypassing) landings.push(this.land(armor, need - bypassing, shielded));
    this.work += landings.length;
    this.known.set(key, landings);
    return landings;
  }

  private land(armor: Armor, faces: number, points: number): Landing {
    const { layers, taken } = soak(armor.layers, points);
    return { chance: faces / D10, armor: this.armorOf(layers), taken, through: points - taken };
  }

  /** A layer loses one box a shot at most, so all that outlast the salvo are alike. */
  private armorOf(boxes: readonly number[]): Armor {
    const layers = boxes.map((left) => Math.min(left, this.shotsAfter)).filter((left) => left > 0);
    const key = String.fromCharCode(...layers);
    const armor = this.armors.get(key) ?? { id: this.armors.size, layers };
    this.armors.set(key, armor);
    return armor;
  }
}
