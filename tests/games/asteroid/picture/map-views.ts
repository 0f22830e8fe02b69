import type { AsteroidView, Fleet } from "../../../../src/games/asteroid/rules/types.ts";

export const HOUSES =
  "Colos Espan Kashmere Sigurd Asp Barat Draconia Hegemony Luches Primate Tokugawa Yoka Aster Brood Cygnus Dunmar Eider Fenris Gannet Hallow Ister Juno Korvin Lyre".split(
    " ",
  );

export function publicView(names = HOUSES.slice(0, 4), areasOf = (i: number) => [`A${(i % 12) + 1}`]): AsteroidView {
  return {
    viewer: { kind: "public" },
    name: "The Dwarf Star Rush",
    rules: "asteroid",
    turn: 4,
    phase: "orders",
    houses: names.map((name) => ({ name, submitted: false, lacks: [] })),
    winners: [],
    houseRules: {},
    battles: [],
    questions: [],
    deciding: [],
    game: {
      standings: names.map((name, i) => ({ name, ore: 7 * i, ap: i + 2, apLimit: 15, exhausted: i >= 13 })),
      richness: [],
      reveal: {
        turn: 3,
        fog: false,
        houses: names.map((house, i) => ({ house, moves: areasOf(i).map((area) => ({ verb: "patrol", area })) })),
      },
      merchant: null,
      fleets: [],
    },
  };
}

export const battle = (place: string | null, turn = 3) => ({
  number: 1,
  turn,
  houses: ["Colos", "Espan"],
  place,
  status: "done",
  winner: null,
  inside: null,
});

export const ships = (count: number, area: string | null, from = area) =>
  Array.from({ length: count }, () => ({ status: area ? "active" : "away", area, from }));

export const sortie = (from: string | null, to: string | null) => ({ ships: ["Dart 1", "Dart 2"], from, to });

export const sighting = (area: string, turn: number, ...found: [house: string, count: number][]) => ({
  area,
  turn,
  source: null,
  found: found.map(([house, count]) => ({
    house,
    base: false,
    squadrons: [{ verb: "hold", ships: [{ class: "Dart", count }], points: 100 }],
  })),
});

export const fleet = (house: string, parts = {}): Fleet => ({
  house,
  base: null,
  ships: [],
  plan: { sorties: [], warnings: [] },
  sightings: [],
  finds: [],
  ...parts,
});

export function seatView(parts = {}, view = publicView()): AsteroidView {
  const house = view.houses[1].name;
  return { ...view, viewer: { kind: "seat", house }, game: { ...view.game, fleets: [fleet(house, parts)] } };
}
