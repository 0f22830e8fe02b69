import type { Combatant } from "../../../../engine/battle.ts";
import { placeNamed } from "../board.ts";
import { groundOf, isAlive, unitsIn } from "../house.ts";
import type { Briefing, CustomBattle, CustomCampaign } from "../types.ts";

/** A unit with no hull is whole or destroyed, as one with a hull of 1 is. A free one still counts in a calculation. */
export function combatants({ game }: CustomCampaign, house: string, names: readonly string[]): Combatant[] {
  const wanted = new Set(names);
  return (game.houses.find(({ name }) => name === house)?.units ?? [])
    .filter((unit) => isAlive(unit) && wanted.has(unit.name))
    .map(({ name, class: kind, points, hull, damage }) => ({
      name,
      class: kind,
      points: Math.max(1, points),
      hull: hull ?? 1,
      damage,
      drive: 0,
      printedDrive: 0,
    }));
}

/** Every side reads the same, so where each would retreat to is in its own view instead. */
export function briefing(campaign: CustomCampaign, { place, detail }: CustomBattle): Briefing {
  const ground = groundOf(campaign);
  const { words, results, ranks } = ground.board.edition;
  return {
    words,
    place,
    note: [placeNamed(ground.board, place).note, ground.findOf(place)?.note].filter(Boolean).join("\n") || null,
    features: [...ground.featureNames(place)],
    owner: ground.ownerOf(place),
    grades: results,
    ranks,
    sides: detail.sides.map(({ house, points, sources, forces }) => {
      const own = campaign.game.houses.find(({ name }) => name === house);
      const present = own?.forces.filter((force) => forces.some(({ name }) => name === force.name)) ?? [];
      return {
        house,
        points,
        sources,
        forces: present.map(({ name, isFortified }) => ({ name, isFortified, units: own ? unitsIn(own, name) : [] })),
      };
    }),
  };
}
