// What each person may know, written from the rules and straight from the stored state. It uses none of the bot's
// views or audiences, so that a leak in one of them cannot excuse itself.

const pick = (object, ...keys) => keys.map((key) => object[key]);

function asteroid({ game, houseRules }, house) {
  const open = (each) => [
    pick(each, "name", "ore", "ap", "basesDestroyed", "painted", "houseShips"),
    each.ships.filter(({ status }) => status === "destroyed").map(({ name }) => name),
    each.name === houseRules.merchant && each.base,
    // Under fog it would give away a fleet that has just left.
    houseRules.fog !== "on" && each.absences,
  ];
  return {
    standings: game.houses.map(open),
    richness: game.richness,
    moves: game.reveal?.houses.filter((each) => !game.reveal.fog || each.house === house),
    own: game.houses.find(({ name }) => name === house),
  };
}

const wing = ({ game }, house) => ({
  standings: game.wings.map((each) => pick(each, "house", "vp", "style")),
  tables: game.tables,
  own: game.wings.find((each) => each.house === house),
});

/** The whole board is public. Its secrets are the sealed orders, and the dice, which say what each PEF will be. */
const missions = ({ game }) => game;

const BOARDS = { asteroid, wing, missions };

const shipsOf = ({ game }, house) => [
  ...((game.houses ?? game.wings ?? []).find((each) => (each.name ?? each.house) === house)?.ships ?? []),
  ...(game.grubs ?? []).filter(() => house === "Night Brood"),
];

/** Those in a battle see every ship in it. */
function battleFor(house, battle, before, after) {
  const houses = battle.sides.map((side) => side.house);
  const open = [houses, pick(battle, "turn", "status", "winner"), battle.placeIsPublic && battle.place];
  if (!houses.includes(house)) return open;
  const was = before.battles[battle.number - 1];
  if (was?.status === "done" && battle.status === "done") return [open, battle.place];
  // If it began and ended in one step, the state no longer says which ships fought.
  const named = (battle.status === "done" ? was : battle)?.sides.flatMap(({ ships }) => ships);
  const ships = [before, after].flatMap((campaign) => houses.flatMap((each) => shipsOf(campaign, each)));
  return [battle, ships.filter(({ name }) => !named || named.includes(name))];
}

export const houseOf = ({ seats }, userId) => seats.find((seat) => seat.userId === userId)?.house;

export const isReferee = ({ referees }, userId) => referees.some((referee) => referee.userId === userId);

/** A referee with no house, one who has peeked this turn, and everybody once it is over. */
export function knowsAll(binder, userId) {
  const { turn, phase } = binder.world.campaign;
  const referee = binder.referees.find((each) => each.userId === userId);
  return phase === "over" || (!!referee && (!houseOf(binder, userId) || referee.peekTurn === turn));
}

/** What a user may know after a step. Two worlds are twins to that user as long as this has always been the same. */
export function knowledgeOf(userId, before, after) {
  const { campaign, drafts } = after.world;
  const house = houseOf(after, userId);
  return {
    stage: pick(campaign, "name", "turn", "phase", "houses", "winners", "houseRules"),
    people: [after.seats, after.referees],
    arrivals: campaign.arrivals?.map((each) => (each.house === house ? each : each.house)),
    sealed: campaign.houses.filter((name) => drafts.some((draft) => draft.house === name && draft.submitted)),
    deciding: campaign.houses.filter((name) => campaign.questions.some((q) => q.blocking && q.house === name)),
    draft: drafts.find((draft) => draft.house === house),
    questions: campaign.questions.filter((question) => question.house === house),
    battles: campaign.battles.map((battle) => battleFor(house, battle, before.world.campaign, campaign)),
    // On an open board, a reveal shows every order.
    revealed: campaign.rules === "missions" && campaign.turn !== before.world.campaign.turn && before.world.drafts,
    board: BOARDS[campaign.rules](campaign, house),
  };
}
