// This game's part in the soak run. `tests/support/soak/games.ts` says what each export is for.
import { namesFor, only, row, THREE } from "../../support/soak/fleets.ts";

export const kinds = [{ name: "wing", seats: THREE, houseRules: ({ odds }) => (odds(4) ? {} : { galaxy: "empty" }) }];

const hexIn = (zone, { below }) => `${zone}-${1 + below(4)}.${1 + below(4)}`;
const hex = (dice) => hexIn(dice.pick(["A14", "A14", "D20"]), dice);

export const moves = {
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
  hasComputerHouses: true,
  place: hex,
  start: (dice, house) =>
    `capital ${hexIn({ Espan: "A14", Colos: dice.pick(["A14", "D20"]) }[house] ?? dice.pick(["A14", "D20", "D20"]), dice)}`,
  shipsOf: ({ game }, house) =>
    house === "Night Brood" ? game.grubs : (game.wings.find((each) => each.house === house)?.ships ?? []),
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

function board({ game, battles, turn }, house) {
  const own = game.wings.find((each) => each.house === house);
  const isMet = (hex) => own?.flights.some(({ trail }) => trail.includes(hex));
  const fled = ({ flights }) => flights.filter(({ spent }) => spent === "retreated").flatMap(({ trail }) => trail);
  const isFoughtIn = (hex) => battles.some((battle) => battle.turn === turn && battle.place === hex);
  const caught = ({ flights }) =>
    flights.filter(({ duty }) => duty.stance === "retreat").map(({ trail }) => trail.at(-1));
  return {
    standings: game.wings.map((each) => only(each, "house", "vp", "style")),
    tables: game.tables,
    // A force that gets away has been seen to.
    escapes: game.wings.map((each) => fled(each).filter(isMet)),
    // So has one that tries and fails, even by a force that itself got away.
    failedEscapes: game.wings.map((each) => caught(each).filter((hex) => isMet(hex) && isFoughtIn(hex))),
    own,
  };
}

export const knowledge = { hasSecretPacts: true, board };

export const books = {
  accounts: ({ game }) =>
    game.wings.flatMap(({ house, cash, vp }) => [
      [`${house} cash`, cash],
      [`${house} VP`, vp],
    ]),
  unchecked: /^RP/,
};
