import type { Force, Loss, Outcome, ShipRef } from "../battle.ts";
import { alliancesByPoints } from "../calculate.ts";
import type { Dice, Die } from "../dice.ts";
import { required } from "../lists.ts";
import type { Conditions } from "./conditions.ts";
import { lineUp } from "./lineup.ts";
import { damageTo, type Fought, fight, type Lineup, type ShipResult, seeded, shareLeft, winnerOf } from "./rounds.ts";

/** How a fought battle went, for those who may hear of its losses. */
export interface Telling {
  /** Only where the referee entered it. */
  die?: Die;
  /** The houses that alone fired in the first round. */
  edge: string[];
  firstLoss?: ShipRef & { round: number };
  /** In the order in which they left the field, the winner last. */
  sides: {
    houses: string[];
    end: "wiped out" | "withdrew" | "holds";
    round: number;
    /** For a side with points in place of ships, whose losses no list can show. */
    percentLost?: number;
  }[];
}

const FACES = 100;

/**
 * The face picks one of a hundred ways in which the battle could go. A sealed face is as fair in any order, so only an
 * entered one needs them all fought and ranked: the low faces are the largest force's, as in a quick battle.
 */
function fightFor({ face, entered }: Die, lineup: Lineup, seed: number): Fought {
  const way = (at: number): Fought => fight(lineup, seeded(seed + at));
  if (!entered) return way(face - 1);
  const ranked = Array.from({ length: FACES }, (_, at) => {
    const battle = way(at);
    const winner = winnerOf(battle);
    const margin = shareLeft(required(battle.sides[winner], "winner"));
    return { at, rank: winner === 0 ? -margin : winner + margin };
  }).sort((a, b) => a.rank - b.rank);
  return way(required(ranked[face - 1], "face").at);
}

export function fightOut(
  number: number,
  forces: readonly Force[],
  conditions: Conditions | undefined,
  dice: Dice,
): { outcome: Outcome; telling: Telling } {
  const { lineup, sides } = lineUp(alliancesByPoints(forces), conditions);
  const die = dice.roll(`battle ${number}`, FACES);
  const battle = fightFor(die, lineup, dice.roll(`shots ${number}`, 2 ** 32).face);

  const refs = new Map<ShipResult | undefined, ShipRef>();
  const hurt: { result: ShipResult; ref: ShipRef; before: number }[] = [];
  const ends = battle.sides.map((side, at): Telling["sides"][number] => {
    const { forces: allies, ships } = required(sides[at], "side");
    for (const [index, result] of side.ships.entries()) {
      const { house, ship } = required(ships[index], "ship");
      if (!ship) continue;
      const ref = { house, ship: ship.name };
      refs.set(result, ref);
      if (damageTo(result) > 0) hurt.push({ result, ref, before: ship.damage });
    }
    return {
      houses: allies.map(({ house }) => house),
      end: side.outIn === undefined ? "holds" : side.afloat.length > 0 ? "withdrew" : "wiped out",
      round: side.outIn ?? battle.rounds,
      ...(ships.some(({ ship }) => !ship) && { percentLost: Math.floor(100 * (1 - shareLeft(side))) }),
    };
  });
  const losses = hurt.map(({ result, ref, before }): Loss => {
    const by = refs.get(result.killer);
    return result.left > 0
      ? { ...ref, destroyed: false, damage: before + damageTo(result) }
      : { ...ref, destroyed: true, ...(by && { by }) };
  });

  const first = battle.firstLoss && refs.get(battle.firstLoss.ship);
  return {
    outcome: { winner: sides[winnerOf(battle)]?.forces[0].house ?? null, losses, stakes: [] },
    telling: {
      ...(die.entered && { die }),
      edge: conditions?.sides.flatMap(({ house, hasEdge }) => (hasEdge ? [house] : [])) ?? [],
      ...(battle.firstLoss && first && { firstLoss: { ...first, round: battle.firstLoss.round } }),
      sides: ends.sort((a, b) => Number(a.end === "holds") - Number(b.end === "holds") || a.round - b.round),
    },
  };
}
