import { centreOf } from "../../../../src/games/custom/render/map/geometry.ts";
import { boardOf, distancesFrom, neighboursOf } from "../../../../src/games/custom/rules/board.ts";

// Crowded maps, made up with no rules, for the painter alone.

const NO_MONEY = { count: 0, sides: 0, times: 1, plus: 0 };
const FEATURES = [
  ["forest", 2],
  ["mountains", 3],
  ["lake", 0],
  ["castle", 1],
  ["mine", 1],
  ["waystone", 1],
].map(([name, cost]) => ({
  name,
  cost: cost || 1,
  halt: 0,
  blocked: cost === 0,
  hides: name === "forest",
  income: NO_MONEY,
  score: 0,
  defence: 0,
  price: null,
}));
const NAMES =
  "Sol,New Avalon,Crux,Murk,Tannhaus Gate,Vega,Old Harbour,Kestrel,The Shoals of Orrin,Ys,Brightwater,Dun Morrow".split(
    ",",
  );
const HOUSES = "Ashen Court,Borealis,Corsairs,Dawn League,Ember,Free Marches".split(",");

export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

const nth = (list, index) =>
  list[index % list.length] + (index < list.length ? "" : ` ${1 + Math.floor(index / list.length)}`);
const letters = (column) =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

function editionOf(places, reach, pointOf, more) {
  const roll = seeded(7);
  const points = places.map(pointOf);
  const near = (a) =>
    points.flatMap((b, index) =>
      a !== b && Math.abs(a.x - b.x) < reach && Math.hypot(a.x - b.x, a.y - b.y) < reach ? index : [],
    );
  return {
    words: {
      place: { one: "province", many: "provinces" },
      force: { one: "army", many: "armies" },
      unit: { one: "regiment", many: "regiments" },
      money: "crowns",
    },
    grid: null,
    isLaidOut: false,
    features: FEATURES,
    ...more,
    places: places.map((place, index) => ({
      cell: null,
      at: null,
      income: NO_MONEY,
      score: roll(30) ? 0 : 2,
      home: false,
      note: null,
      guard: roll(12) ? 0 : 150,
      features: FEATURES.filter(() => roll(12) === 0).map(({ name }) => name),
      links: near(points[index]),
      ...place,
    })),
  };
}

export function gridEdition(shape, columns, rows) {
  const cells = Array.from(
    { length: columns * rows },
    (_, at) => `${letters(at % columns)}${1 + Math.floor(at / columns)}`,
  );
  const places = cells.map((cell, at) => ({ cell, name: at % 11 === 3 ? nth(NAMES, Math.floor(at / 11)) : cell }));
  return editionOf(places, 1.05, ({ cell }) => centreOf(shape, cell), { grid: { shape, columns, rows } });
}

export function linkedEdition(many, isLaidOut = true) {
  const roll = seeded(many);
  const across = Math.ceil(Math.sqrt(many * 1.2));
  const places = Array.from({ length: many }, (_, at) => ({
    name: nth(NAMES, at),
    at: [80 + 200 * (at % across) + roll(90), 80 + 200 * Math.floor(at / across) + roll(90)],
  }));
  return editionOf(places, 250, ({ at: [x, y] }) => ({ x, y }), { isLaidOut });
}

/** The first house's view, or with `viewer` another's, in the thick of turn 5. */
export function crowdedView(edition, { houses = 4, forces = 10, fog = null, viewer = null, backdrop = null } = {}) {
  const roll = seeded(11);
  const game = { edition: JSON.stringify(edition), backdrop };
  const board = boardOf(game);
  const { places } = board;
  const names = Array.from({ length: houses }, (_, at) => nth(HOUSES, at));
  const homes = names.map(
    (_, at) =>
      places[Math.floor(((at + 0.2) * places.length) / houses + roll(Math.ceil(places.length / houses / 2)))].name,
  );
  const reach = Math.ceil(Math.sqrt(places.length / houses) / 3);
  const owners = new Map(
    homes.flatMap((home, at) => [...distancesFrom(board, [home], reach).keys()].map((place) => [place, names[at]])),
  );
  for (const [at, home] of homes.entries()) owners.set(home, names[at]);
  const beside = (place) => neighboursOf(board, place)[roll(neighboursOf(board, place).length || 1)] ?? place;
  const all = Array.from({ length: forces }, (_, at) => {
    const house = names[at % houses];
    const own = [...owners].filter(([, owner]) => owner === house);
    const from = own[roll(own.length)][0];
    return {
      house,
      name: nth(["Alpha", "Bravo", "Vanguard"], Math.floor(at / houses)),
      from,
      place: at % 5 === 4 ? from : beside(from),
      points: 80 * (1 + roll(15)),
      isFortified: at % 5 === 4,
      seenOn: null,
    };
  });
  Object.assign(all[1], { place: all[0].place, from: beside(all[0].place) });
  const own = all.filter(({ house }) => house === names[0]);
  const eyes = [
    ...own.map(({ place }) => place),
    ...[...owners].filter(([, owner]) => owner === names[0]).map(([place]) => place),
  ];
  const away = distancesFrom(board, eyes, fog === null ? Infinity : fog + 1);
  const isInSight = (place) => fog === null || away.get(place) <= fog;
  const isKnown = (place) => fog === null || away.has(place);
  const tasks = own.slice(1).map(({ name, place }) => {
    const path = [beside(place)];
    path.push(neighboursOf(board, path[0]).find((next) => next !== place) ?? place);
    return { force: name, place, path, reach: 1 };
  });
  return {
    viewer: viewer ?? { kind: "seat", house: names[0] },
    name: "The Border Marches",
    turn: 5,
    phase: "orders",
    houses: names.map((name) => ({ name })),
    game: {
      ...game,
      inSight: fog === null ? null : [...away.keys()].filter(isInSight),
      remembered: [{ turn: 3, places: [...away.keys()].filter((place) => !isInSight(place)) }],
      sites: [...owners]
        .filter(([place]) => isKnown(place))
        .map(([place, owner]) => ({ place, owner, guard: 0, added: [], removed: [], isRazed: roll(25) === 0 })),
      forces: all
        .filter(({ place }) => isKnown(place))
        .map((force) => ({ ...force, seenOn: isInSight(force.place) ? null : 3 })),
      standings: names.map((name, at) => ({ name, home: homes[at], score: roll(20), isOut: false })),
      steps: all
        .filter(({ from, place }) => from !== place && isInSight(place))
        .map(({ house, name, from, place }, at) => ({
          kind: at === 2 ? "retreat" : "move",
          house,
          force: name,
          from,
          to: place,
        })),
      battles: [{ number: 3, turn: 4, place: all[0].place, isSettled: false }],
      holdings: viewer ? [] : [{ house: names[0], plan: { tasks, attacks: [] } }],
    },
  };
}
