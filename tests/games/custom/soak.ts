// This game's part in the soak run. `tests/support/soak/games.ts` says what each export is for.
import { namesFor, only, row, THREE } from "../../support/soak/fleets.ts";

const fogged =
  (forces, fogs) =>
  ({ pick }) => ({ forces, fog: pick(fogs), money: 200, upkeep: 10, support_points: 100, underdog_points: 50 });

const file = {
  name: "soak.yaml",
  bytes: Buffer.from(`
words: { place: shire, force: army, unit: regiment, money: crowns }
rules: { razing: recoverable, handicap: 100 }
every_place: { income: 20, score: 1 }
features: { tower: { price: 60, defence: 100 }, wood: { hides: yes }, marsh: { halt: 2, cost: 2 }, snow: { blocked: yes } }
finds:
  waste: { weight: 2 }
  hamlet: { income: d6x5, score: 1, features: [wood] }
  outlaws: { guard: 100, features: [tower], note: They hold the high ground. }
units: { Scout: { points: 50, speed: 2 }, Regular: { points: 100, hull: 10, turns: 2 } }
results: { victory: { money: 10 }, rout: { loser: destroyed, score: 1, counters: { Glory: 1 } } }
counters: [Glory]
ranks: { Veteran: 1 }
events:
  - { name: Calm, text: Nothing stirs., weight: 3 }
  - { name: Tithe, text: The leader pays., money: -15, to: leader }
  - { name: Flood, text: The river rises., feature: marsh, place: Dun Moor, turns: 1 }
  - { name: Blizzard, text: The pass closes., feature: snow, place: Cold Fen, turns: 1 }
places:
  Northgate: { home: yes, links: [Ash Ford] }
  Ash Ford: { score: 0, finds: [waste, hamlet, outlaws], links: [Eastmere, High Seat], note: Play across a river. }
  Eastmere: { home: yes, links: [Briar Hill] }
  Briar Hill: { score: 0, finds: [waste, hamlet], features: [wood], links: [High Seat, Cold Fen] }
  Cold Fen: { features: [marsh], links: [Southwold] }
  Southwold: { home: yes, holds: [Cold Fen], links: [Dun Moor] }
  Dun Moor: { score: 0, finds: [waste, hamlet, outlaws], links: [Westmarch, High Seat] }
  Westmarch: { home: yes, finds: [hamlet, outlaws] }
  High Seat: { guard: 150, score: 2 }
`),
};

export const kinds = [
  { name: "club units under fog", seats: THREE, file, houseRules: fogged("units", ["0", "1", "1", "contents"]) },
  { name: "club banners", seats: THREE, file, houseRules: fogged("banners", ["0", "1", "off"]) },
  { name: "club challenges", seats: THREE, file, houseRules: fogged("none", ["0", "1", "off"]) },
];

const HOMES = ["Northgate", "Eastmere", "Southwold", "Westmarch"];
const PLACES = [...HOMES, "Ash Ford", "Briar Hill", "Cold Fen", "Dun Moor", "High Seat"];

const houseIn = ({ game }, house) => game.houses.find(({ name }) => name === house);

const nameIn = (list, pick) => pick(list)?.name ?? "Banner 1";

export const moves = {
  sheet: (house, dice) => [
    "name,class,points,speed,hull,count,force",
    ...namesFor(house, dice).map((name) =>
      row(
        name,
        name,
        40 + dice.below(200),
        1 + dice.below(2),
        dice.odds(3) ? "" : 4 + dice.below(20),
        1 + dice.below(3),
        `${name}ers`,
      ),
    ),
  ],
  extra: (name, { below }) => `${1 + below(2)}x ${name} (${40 + below(90)} pts, speed 1, hull ${5 + below(9)})`,
  hasComputerHouses: true,
  place: ({ pick }) => pick(PLACES),
  shipsOf: (campaign, house) => [...(houseIn(campaign, house)?.units ?? []), { name: "Banner 1" }],
  order(campaign, house, { pick, odds, below }) {
    const { forces = [], units = [], home } = houseIn(campaign, house) ?? {};
    const rival = pick(campaign.game.houses.filter(({ name }) => name !== house)) ?? {};
    // Looking at the rival's cards makes for battles in a short campaign.
    const place = (odds(2) && pick(rival.forces ?? [])?.place) || pick(PLACES);
    if (odds(8))
      return pick([`home ${pick(HOMES)}`, `note We look at ${place}`, `call off ${place}`, `build 0 Scout at ${home}`]);
    if (odds(5)) return `build ${1 + below(2)} ${pick(["Scout", "Regular", "tower"])} at ${odds(4) ? place : home}`;
    if (campaign.houseRules.forces === "none") return `attack ${place}`;
    if (odds(8)) return `${nameIn(units, pick)}: form ${pick(["Vanguard", nameIn(forces, pick)])}`;
    const move = `move ${place}${pick(["", "", " evade", ` via ${pick(PLACES)}`])}`;
    return `${odds(8) ? "all" : nameIn(forces, pick)}: ${odds(4) ? pick(["hold evade", "claim", "fortify", "raze", "recover", "repair"]) : move}`;
  },
  secret(campaign, house, { pick, below }) {
    const { forces = [], units = [] } = houseIn(campaign, house) ?? {};
    // Setting a public fact is itself public, even to the value that it had.
    if (!/^\d/.test(campaign.houseRules.fog)) return [`${house}.money`, 1000 + below(9000)];
    return pick([
      [`${house}.money`, below(500)],
      [`${house}/${nameIn(forces, pick)}.place`, pick(PLACES)],
      [`${house}/${nameIn(units, pick)}.xp`, below(4)],
      [`${pick(PLACES)}.guard`, 100 * below(3)],
      [`${pick(["Ash Ford", "Dun Moor"])}.find`, pick(["waste", "outlaws", "unexplored"])],
      [`${pick(PLACES)}.features`, pick(["snow", "marsh", "none"])],
    ]);
  },
  rules: {
    control: ["enter", "claim"],
    stack: [0, 1],
    razing: ["permanent", "recoverable"],
    banners_for: ["all", "unrazed"],
    attacks: [1, 2],
    victory_score: [0, 6],
    fog: ["0", "1", "contents"],
  },
  rolls: ["battle 1", "battle 2", "evade Sigurd/Banner 1", "crossing Ash Ford Northgate", "find Ash Ford"],
};

const friendsOf = ({ pacts = [] }, house) => [
  house,
  ...pacts
    .filter(({ by, to, stage }) => stage === "allied" && [by, to].includes(house))
    .flatMap(({ by, to }) => [by, to]),
];

/** The places that a house or an ally owns or stands in. */
const postsOf = ({ game }, friends) => [
  ...game.sites.filter(({ owner }) => friends.includes(owner)).map(({ place }) => place),
  ...game.houses.filter(({ name }) => friends.includes(name)).flatMap(({ forces }) => forces.map(({ place }) => place)),
];

/** What the rules let a house see. It reads neither a house's memory nor the bot's notes of who saw what. */
function board(campaign, house, before, drafts) {
  const { game, houseRules, battles } = campaign;
  const { fog = "off", forces: kind = "units" } = houseRules;
  const { places, features, finds = [] } = JSON.parse(game.edition);
  const friends = house ? [...friendsOf(campaign, house), ...friendsOf(before, house)] : [];
  const hasMoved = campaign.turn !== before.turn || campaign.phase !== before.phase;
  // Within one step a house may have stood somewhere that it has since left or lost.
  const passed = hasMoved
    ? game.steps.filter((step) => friends.includes(step.house) && step.kind === "retreat").map(({ from }) => from)
    : [];
  const reached = hasMoved
    ? game.steps.filter((step) => friends.includes(step.house) && step.kind === "move").map(({ to }) => to)
    : [];
  const posts = new Set([...postsOf(campaign, friends), ...postsOf(before, friends), ...passed, ...reached]);

  const isRanged = /^\d+$/.test(fog);
  let seen = places.filter(({ name }) => !isRanged || posts.has(name));
  for (let link = 0; isRanged && link < Number(fog); link++)
    seen = places.filter((place) => seen.includes(place) || place.links.some((at) => seen.includes(places[at])));
  const sees = (place) => seen.some(({ name }) => name === place);
  const hiding = features.filter(({ hides }) => hides).map(({ name }) => name);
  const siteAt = (name, { sites } = game) => sites.find(({ place }) => place === name);
  /** What the file and exploring gave a place, unless it is razed. */
  const printedOf = (name, { isRazed, find } = {}) =>
    isRazed ? [] : [places.find((each) => each.name === name), ...finds.filter((each) => each.name === find)];
  const featuresAt = (name, site = siteAt(name)) => [
    ...printedOf(name, site)
      .flatMap((each) => each.features)
      .filter((each) => !site?.removed.includes(each)),
    ...(site?.added ?? []).map((each) => each.name),
  ];
  const hides = (name) => featuresAt(name).some((each) => hiding.includes(each));
  const seesInto = (place) => posts.has(place) || (sees(place) && !hides(place));

  const scoreOf = ({ name, bonus }) =>
    game.sites
      .filter(({ owner }) => owner === name)
      .flatMap((site) => [
        ...printedOf(site.place, site),
        ...features.filter((each) => featuresAt(site.place).includes(each.name)),
      ])
      .reduce((total, { score }) => total + score, bonus);
  const scouted = hasMoved
    ? game.steps
        .filter((step) => friends.includes(step.house) && step.kind === "attack")
        .filter(({ to }) => places.find(({ name }) => name === to)?.finds)
        .map(({ to }) => to)
    : [];
  // A force that is still on its way may have been kept out of a linked place, and then knows by what.
  const obstacles = (hasMoved ? game.houses : [])
    .filter(({ name }) => friends.includes(name))
    .flatMap(({ forces }) => forces.filter(({ task, place }) => place && task.kind === "move"))
    .flatMap((force) => places.find(({ name }) => name === force.place).links.map((at) => places[at].name))
    .map((place) => {
      const site = siteAt(place, before.game);
      const inWay = features.filter(
        ({ name, blocked, halt }) => (blocked || halt > 0) && featuresAt(place, site ?? { removed: [] }).includes(name),
      );
      return inWay.map(({ name }) => [name, site?.added.filter((each) => each.name === name)]);
    });
  const pointsOf = ({ units }, force) =>
    units.filter((unit) => unit.force === force).reduce((total, { points }) => total + points, 0);
  // A force that was disbanded as the turn ended was seen to stand where it did, and to fortify there.
  const disbanded = (hasMoved ? before.game.houses : []).flatMap(({ name: owner, forces }) =>
    forces
      .filter(({ name }) => !houseIn(campaign, owner)?.forces.some((force) => force.name === name))
      .map(({ name, place, task }) => {
        const orders = drafts.find((draft) => draft.house === owner)?.orders ?? [];
        const given = orders.find((order) => order.forces?.includes(name))?.task ?? task;
        const last = game.steps.findLast((step) => step.house === owner && step.force === name);
        return [owner, name, last?.to ?? place, given.kind === "fortify"];
      })
      .filter(([, , place]) => seesInto(place)),
  );
  const { memory: _, ...own } = houseIn(campaign, house) ?? {};
  const hasFoughtOn = (link) =>
    campaign.battles.some(
      ({ turn, place, sides }) =>
        turn === campaign.turn && link.includes(place) && sides.some((side) => side.house === house),
    );
  return {
    file: [game.edition, game.backdrop],
    own,
    standings: game.houses.map((each) => [
      only(each, "name", "home", "counters", "isOut"),
      scoreOf(each),
      fog === "off" && [each.money, campaign.turn > 0 && each.units],
      kind === "units" && each.units.length > 0 && campaign.turn === 0,
    ]),
    sites: seen.map(({ name }) => siteAt(name)),
    // As they were when it came by, before any changed hands.
    visited: [...reached, ...scouted].map((name) => [siteAt(name, before.game), siteAt(name)?.find]),
    obstacles,
    disbanded,
    forces: game.houses.flatMap((each) =>
      each.forces
        .filter(({ place }) => place && seesInto(place))
        .map((force) => [
          each.name,
          only(force, "name", "place", "isFortified"),
          fog !== "contents" && pointsOf(each, force.name),
        ]),
    ),
    steps: hasMoved
      ? game.steps
          .map((step) => [
            only(step, "kind", "house", "force"),
            ...[step.from, step.to].map((place) => (step.force ? seesInto : sees)(place) && place),
          ])
          .filter(([, from, to]) => from || to)
      : [],
    // Two forces that march on each other meet on the way, so each learns where the other was going.
    crossings: campaign.rolled
      .map(([roll]) => roll)
      .filter((roll) => roll.startsWith("crossing ") && hasFoughtOn(roll)),
    battles: battles.map(({ place, witnesses, grade, detail }) => [
      grade,
      (!isRanged || seesInto(place)) && [place, detail.sides.map(({ points }) => points)],
      // One that saw it begin hears how it ends.
      (!witnesses || witnesses.includes(house)) && detail.sides.map(({ lost }) => lost),
    ]),
  };
}

export const knowledge = {
  board,
  stakes: ({ place, sides }, { game }) => [
    game.sites.find((site) => site.place === place),
    game.houses
      .filter(({ name }) => sides.some(({ house }) => house === name))
      .map(({ forces }) => forces.filter((force) => force.place === place).map(({ isFortified }) => isFortified)),
  ],
  isPublicRoll: (roll) => /^(event|crossing|income)/.test(roll),
};

export const books = {
  accounts: ({ game }) => game.houses.map(({ name, money }) => [`${name} money`, money]),
  mayOwe: true,
};
