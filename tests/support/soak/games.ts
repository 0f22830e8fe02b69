// What each game's players might write. Much of it is impossible where they stand, which is wanted.

const row = (...cells) => cells.join(",");

/** Sigurd's ships and squadrons have other names in the twin world, more often than not. */
const WORDS = {
  Espan: ["Dart", "Pike"],
  Colos: ["Wasp", "Fang"],
  Sigurd: ["Psalm", "Hymn", "Canon", "Vesper"],
  Yoka: ["Kite", "Reed"],
};
const namesFor = (house, { shuffle }) => shuffle(WORDS[house]).slice(0, 2);

const BASES = ["E2", "E3", "E4", "E5", "E14"];
const AREAS = [...BASES, "A1", "A2", "I1", "E22"];

const asteroid = {
  sheet: (house, dice) => [
    "name,class,points,drive,hull,count,squadron,ftl",
    ...namesFor(house, dice).map((name) =>
      row(
        name,
        name,
        40 + dice.below(200),
        6 + dice.below(12),
        4 + dice.below(20),
        1 + dice.below(4),
        `${name}ers`,
        dice.odds(4) ? "no" : "yes",
      ),
    ),
  ],
  extra: (name, { below }) => `${1 + below(2)}x ${name} (${40 + below(90)} pts, drive 12, hull ${5 + below(9)})`,
  place: ({ pick }) => pick(AREAS),
  start: ({ pick }) => `base ${pick(BASES)}`,
  shipsOf: ({ game }, house) => game.houses.find(({ name }) => name === house)?.ships ?? [],
  order(campaign, house, { pick, odds }) {
    const ships = this.shipsOf(campaign, house);
    const ship = pick(ships) ?? {};
    const rival = pick(campaign.game.houses.filter(({ name }) => name !== house)) ?? {};
    // Looking at the rival's cards makes for battles in a short campaign.
    const area = (odds(2) && pick(rival.ships ?? [])?.area) || pick(AREAS);
    if (odds(12))
      return pick([
        `base ${area}`,
        `share ${area} with ${rival.name}`,
        "all: move out",
        `Transport: change base ${pick(BASES)}`,
      ]);
    if (odds(5)) return `Miners: mine ${pick(["A1", "A2"])}`;
    const order = pick([
      `attack ${rival.name} at ${area}`,
      `attack ${rival.name} ${pick(["base", "miners", "transport", "repair"])} at ${area}`,
      `patrol ${area}${pick(["", " engage"])}`,
      `protect ${pick(["base", "Miners", "Transport"])}${pick(["", " intercept"])}`,
      pick([`move ${area}`, "hold", "repair", "repair at base", `repair at ${rival.name}`, "move out", "move in"]),
    ]);
    return `${odds(6) ? ship.name : ship.squadron}: ${order}`;
  },
  secret(campaign, house, { pick, below }) {
    const ship = `${house}/${pick(this.shipsOf(campaign, house))?.name}`;
    return pick([
      [`${house}.base`, pick(BASES)],
      [`${house}.found_base_of Espan`, pick(BASES)],
      [`${ship}.area`, pick(AREAS)],
      [`${ship}.damage`, below(4)],
      [`${ship}.points`, 1 + below(300)],
    ]);
  },
  rules: {
    merchant: ["Colos", "Sigurd", "none"],
    victory_ore: [12, 150],
    fleet_points: [300, 900, 4000],
    miner_hull: [3, 60],
  },
  rolls: ["richness A1", "richness A2", "battle 1", "battle 2", "patrol Sigurd E3", "mine Sigurd/Miner 1"],
};

const hexIn = (zone, { below }) => `${zone}-${1 + below(4)}.${1 + below(4)}`;
const hex = (dice) => hexIn(dice.pick(["A14", "A14", "D20"]), dice);

const wing = {
  sheet: (house, dice) => [
    "name,class,type,bpv,piloting,gunnery,drive,hull,lyd,count,squadron,element",
    ...namesFor(house, dice).map((name) =>
      row(
        name,
        name,
        dice.pick(["spac", "tpac", "escort"]),
        20 + dice.below(200),
        5,
        5,
        12,
        6 + dice.below(30),
        4 + dice.below(4),
        1 + dice.below(3),
        "First",
        `${name}ers`,
      ),
    ),
  ],
  extra: (name, { below }) =>
    `name,class,type,bpv,piloting,gunnery,drive,hull,lyd\n${name},${name},spac,${20 + below(90)},5,5,12,9,5`,
  place: hex,
  start: (dice, house) =>
    `capital ${hexIn({ Espan: "A14", Colos: dice.pick(["A14", "D20"]) }[house] ?? dice.pick(["A14", "D20", "D20"]), dice)}`,
  shipsOf: ({ game }, house) => game.wings.find((each) => each.house === house)?.ships ?? [],
  order(campaign, house, dice) {
    const { pick, odds, below } = dice;
    const ship = pick(this.shipsOf(campaign, house)) ?? {};
    const rival = pick(campaign.houses.filter((name) => name !== house));
    const to = (odds(2) && pick(this.shipsOf(campaign, rival))?.hex) || hexIn(ship.hex?.split("-")[0] ?? "A14", dice);
    if (odds(6))
      return pick([
        `First: buy ${1 + below(30)} rp`,
        "First: buy 1 satellite",
        `peace with ${rival}`,
        `share ${to} with ${rival}`,
        `${ship.name}: form Gold`,
        "waive salvage",
      ]);
    const order = odds(5)
      ? pick(["hold", "rejoin", "repair", "deploy satellite"])
      : `${pick(["move", "attack", "attack", "scout", "sneak", "capture"])} ${to}`;
    return `${ship.element}: ${order}${pick(["", "", " auto", " retreat"])}`;
  },
  secret(campaign, house, dice) {
    const { pick, below } = dice;
    const ship = `${house}/${pick(this.shipsOf(campaign, house))?.name}`;
    return pick([
      [`${house}.cash`, below(5000)],
      [`${house}.satellite`, below(4)],
      [`${ship}.hex`, hexIn("D20", dice)],
      [`${ship}.damage`, below(5)],
      [`${hexIn("B5", dice)}.contents`, pick(["system", "belt", "empty", "wormhole", "clutchworld"])],
    ]);
  },
  rules: { brood: [0, 5, 40], echelon: [0, 10, 60], victory_points: [3, 300], brood_roll: ["each", "stop"] },
  rolls: ["battle 1", "battle 2", "brood ships D20-2.2"],
};

const box = ({ below }) => `${1 + below(6)}-${1 + below(6)}`;

const missions = {
  sheet: (house, dice) => [
    "name,class,quality,count,squadron,stats",
    ...namesFor(house, dice).map((name) =>
      row(
        name,
        name,
        dice.pick(["green", "veteran", "elite"]),
        3 + dice.below(2),
        `${name}ers`,
        "class 3; guns 2; shields 1; hull 4",
      ),
    ),
  ],
  extra: (name) => `name,class,quality\n${name},${name},green`,
  place: box,
  shipsOf: ({ game }, house) => game.ships.filter((ship) => ship.house === house),
  order({ game }, house, dice) {
    const { pick, odds } = dice;
    const own = game.forces.filter((force) => force.house === house);
    const { name } = pick(own.filter(({ active }) => active)) ?? pick(own) ?? {};
    if (odds(20))
      return pick(["abort", `${name}: escort convoy`, `${name}: join ${pick(own)?.name}`, `${name}: reserve`]);
    if (!game.mission) return `${name}: deploy ${pick(["1-1", "2-2", "1-2", "6-6"])}`;
    const pursue = `pursue PEF ${pick(game.mission.markers)?.number ?? 1}`;
    return `${name}: ${pick([pursue, pursue, `head for ${box(dice)}`, `move ${pick(["n", "w", "nw", "s"])}`, "hold", "wait"])}`;
  },
  rules: { faction: ["Terran", "nobody"], enemy: ["Terran", "random"] },
  rolls: ["battle 1", "battle 2"],
};

const THREE = { ana: "Espan", bo: "Colos", cy: "Sigurd" };

/** A campaign's seed picks its kind. */
export const KINDS = [
  { name: "asteroid", rules: "asteroid", game: asteroid, seats: THREE, houseRules: {} },
  { name: "asteroid under fog", rules: "asteroid", game: asteroid, seats: THREE, houseRules: { fog: "on" } },
  { name: "missions solo", rules: "missions", game: missions, seats: { cy: "Sigurd" }, houseRules: {} },
  { name: "missions co-op", rules: "missions", game: missions, seats: THREE, houseRules: {} },
  { name: "wing", rules: "wing", game: wing, seats: THREE, houseRules: {} },
];
