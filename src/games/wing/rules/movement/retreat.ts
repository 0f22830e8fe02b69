import type { Die } from "../../../../engine/dice.ts";
import { only } from "../../../../engine/events.ts";
import { grubsIn, isInfested } from "../brood.ts";
import type { Edge } from "../events.ts";
import { BROOD } from "../figures.ts";
import { COLUMNS, distance, type Hex, within } from "../hex.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { areHostile, enterHex, isPost, type Mover, rollName } from "./mover.ts";

/** What a chase compares, in order. */
interface Pace {
  roll: string;
  translight: number;
  speed: number;
  drive: number;
  piloting: number;
}

const EDGES = ["translight", "speed", "drive", "piloting"] as const;

const paceOf = (mover: Mover): Pace => ({
  roll: rollName("retreat", mover),
  translight: Number(mover.translight),
  speed: mover.speed,
  drive: Math.min(...mover.movers.map((ship) => ship.drive)),
  piloting: Math.max(...mover.ships.map((ship) => ship.crew?.piloting ?? 0)),
});

function broodPace({ campaign }: WingPlay, hex: Hex): Pace[] {
  const grubs = grubsIn(campaign.game, hex);
  const { lyd } = tablesOf(campaign).brood;
  const drive = Math.min(...grubs.map((grub) => grub.drive));
  const piloting = Math.max(...grubs.map((grub) => grub.piloting));
  const pace = {
    roll: `retreat ${BROOD}`,
    translight: Number(lyd > 0),
    speed: Math.max(lyd, 1),
    drive,
    piloting,
  };
  return grubs.length > 0 ? [pace] : [];
}

interface Chase {
  escapes: boolean;
  edge: Edge;
  dice: Die[];
}

function chase({ dice }: WingPlay, quarry: Pace, pursuer: Pace): Chase {
  const edge = EDGES.find((each) => quarry[each] !== pursuer[each]);
  if (edge) return { escapes: quarry[edge] > pursuer[edge], edge, dice: [] };
  for (;;) {
    const [own, theirs] = [dice.roll(quarry.roll, 10), dice.roll(pursuer.roll, 10)];
    if (own.face !== theirs.face) return { escapes: own.face > theirs.face, edge: "roll", dice: [own, theirs] };
  }
}

/** Back the way it came, or else towards its capital; never into another battle, and so past a ring of hostiles. */
export function refugeOf(play: WingPlay, mover: Mover, all: readonly Mover[]): Hex {
  const home = mover.wing.capital ?? mover.at;
  const rank = (hex: Hex): number => (hex === mover.trail.at(-2) ? -1 : distance(hex, home));
  const isSafe = (hex: Hex): boolean =>
    hex !== mover.at && !isInfested(play, hex) && !all.some((other) => other.at === hex && areHostile(mover, other));
  for (let range = 1; range <= COLUMNS; range++) {
    const refuge = within(mover.at, range)
      .sort((a, b) => rank(a) - rank(b))
      .find(isSafe);
    if (refuge) return refuge;
  }
  return mover.at;
}

/** `engaged` are the forces that have found each other in one hex. Gives those that are still there. */
export function tryRetreats(play: WingPlay, engaged: readonly Mover[], all: readonly Mover[]): Mover[] {
  return engaged.filter((mover) => {
    if (mover.duty.stance !== "retreat") return true;
    const { at: hex, wing } = mover;
    const hunters = engaged.filter((o) => areHostile(mover, o) && o.duty.stance !== "retreat" && !isPost(o));
    const chases = [...hunters.map(paceOf), ...broodPace(play, hex)].map((pace) => chase(play, paceOf(mover), pace));
    const decisive = chases.find(({ escapes }) => !escapes) ?? chases[0];
    const to = decisive?.escapes === false ? null : refugeOf(play, mover, all);
    const { edge = "unopposed", dice = [] } = decisive ?? {};
    play.tell(only(wing.house), { kind: "retreated", force: mover.name, hex, to, edge, dice });
    const rivals = new Set(engaged.filter((other) => areHostile(mover, other)).map((other) => other.wing.house));
    for (const rival of rivals) play.tell(only(rival), { kind: "gave-chase", house: wing.house, hex, caught: !to });
    if (!to) return true;
    enterHex(mover, to);
    mover.spent = "retreated";
    return false;
  });
}
