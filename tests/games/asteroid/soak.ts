// This game's part in the soak run. `tests/support/soak/games.ts` says what each export is for.
import { namesFor, only, row, THREE } from "../../support/soak/fleets.ts";

export const kinds = [
  { name: "asteroid", seats: THREE },
  { name: "asteroid under fog", seats: THREE, houseRules: () => ({ fog: "on" }) },
];

const BASES = ["E2", "E3", "E4", "E5", "E14"];
const AREAS = [...BASES, "A1", "A2", "I1", "E22"];

export const moves = {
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
  hasComputerHouses: true,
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
      odds(2) ? `protect ${rival.name} ${pick(["miners", "transport", "base"])}` : `attack ${rival.name} at ${area}`,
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

function board({ game, houseRules }, house) {
  const open = (each) => [
    only(each, "name", "ore", "ap", "basesDestroyed", "painted", "houseShips"),
    each.ships.filter(({ status }) => status === "destroyed").map(({ name }) => name),
    each.name === houseRules.merchant && each.base,
    // Under fog it would give away a fleet that has just left.
    houseRules.fog !== "on" && each.absences,
  ];
  return {
    standings: game.houses.map(open),
    richness: game.richness,
    // By the rules' order of play, every patrol and attack waits until all interceptions are fought.
    step: game.step,
    moves: game.reveal?.houses.filter((each) => !game.reveal.fog || each.house === house),
    // An attack that has found its target makes no search.
    found: game.engagements.flatMap(({ assaults }) => assaults).filter(({ attacker }) => attacker === house),
    own: game.houses.find(({ name }) => name === house),
  };
}

export const knowledge = {
  board,
  stakes: ({ detail }, { game }) =>
    (detail.assaults ?? []).flatMap(({ threatensBase, defender }) =>
      threatensBase ? game.houses.find(({ name }) => name === defender).base.area === detail.area : [],
    ),
  isPublicRoll: (roll) => roll.startsWith("richness"),
};

export const books = {
  accounts: ({ game }) =>
    game.houses.flatMap(({ name, ore, ap }) => [
      [`${name} ore`, ore],
      [`${name} AP`, ap],
    ]),
};
