// What each person may know, written from the rules and straight from the stored state. It uses none of the bot's
// views or audiences, so that a leak in one of them cannot excuse itself.
import { isSettled } from "../../../src/engine/battle.ts";
import { facesOf } from "../../../src/store/history.ts";
import { storedStandIns } from "../../../src/store/stand-ins.ts";
import { only } from "./fleets.ts";
import { soakOf } from "./games.ts";
import { pactsKnownTo } from "./known-pacts.ts";

/** Those in a battle see every ship in it, and what is at stake. */
function battleFor(house, battle, before, after) {
  const houses = battle.sides.map((side) => side.house);
  const open = [houses, only(battle, "turn", "status", "winner", "postponed"), battle.placeIsPublic && battle.place];
  if (!houses.includes(house)) return open;
  const was = before.battles[battle.number - 1];
  if (isSettled(was) && isSettled(battle)) return [open, battle.place];
  // If it began and ended in one step, the state no longer says which ships fought.
  const named = (isSettled(battle) ? was : battle)?.sides.flatMap(({ ships }) => ships);
  const { moves, knowledge } = soakOf(after);
  const ships = [before, after].flatMap((campaign) => houses.flatMap((each) => moves.shipsOf(campaign, each)));
  const stakes = knowledge.stakes?.(battle, after);
  return [battle, stakes, ships.filter(({ name }) => !named || named.includes(name))];
}

/** A face that the referee entered shows, as entered, to those who see its roll. */
function facesSeenBy(house, before, { service, id, world: { campaign } }) {
  const { isOpenBoard, isPublicRoll } = soakOf(campaign).knowledge;
  const isIn = (number) => campaign.battles[number - 1]?.sides.some((side) => side.house === house);
  const isSeen = (roll) =>
    isOpenBoard || isPublicRoll?.(roll) || roll.includes(house) || isIn(/^battle (\d+)/.exec(roll)?.[1]);
  const spent = campaign.spentFaces.filter((face) => !before.world.campaign.spentFaces.includes(face));
  return facesOf(service.db, id)
    .filter((face) => spent.includes(face.id) && isSeen(face.roll))
    .map(({ roll, face }) => [roll, face]);
}

export const houseOf = ({ seats }, userId) => seats.find((seat) => seat.userId === userId)?.house;

/** The battles that a user has been named to play, each with its house. */
export const standInRowsOf = ({ service, id }, userId) =>
  storedStandIns(service.db, id).filter((each) => each.userId === userId);

export const isReferee = ({ referees }, userId) => referees.some((referee) => referee.userId === userId);

/** A referee with no house, one who has peeked this turn, and everybody once it is over. */
export function knowsAll(loaded, userId) {
  const { turn, phase } = loaded.world.campaign;
  const referee = loaded.referees.find((each) => each.userId === userId);
  return phase === "over" || (!!referee && (!houseOf(loaded, userId) || referee.peekTurn === turn));
}

/** What a user may know after a step. Two worlds are twins to that user as long as this has always been the same. */
export function knowledgeOf(userId, before, after) {
  const { campaign, drafts } = after.world;
  const { board, isOpenBoard, hasSecretPacts } = soakOf(campaign).knowledge;
  const house = houseOf(after, userId);
  const named = standInRowsOf(after, userId);
  const sideIn = ({ number }) => named.find(({ battle }) => battle === number)?.house ?? house;
  return {
    stage: only(campaign, "name", "turn", "phase", "houses", "winners", "houseRules"),
    people: [after.seats, after.referees],
    arrivals: campaign.arrivals?.map((each) => (each.house === house ? each : each.house)),
    sealed: campaign.houses.filter((name) => drafts.some((draft) => draft.house === name && draft.submitted)),
    deciding: campaign.houses.filter((name) => campaign.questions.some((q) => q.blocking && q.house === name)),
    draft: drafts.find((draft) => draft.house === house),
    questions: campaign.questions.filter((question) => question.house === house),
    battles: campaign.battles.map((battle) => battleFor(sideIn(battle), battle, before.world.campaign, campaign)),
    // On an open board, a reveal shows every order.
    revealed: isOpenBoard && campaign.turn !== before.world.campaign.turn && before.world.drafts,
    pacts: pactsKnownTo(house, before.world, after.world, hasSecretPacts),
    faces: facesSeenBy(house, before, after),
    board: board(campaign, house, before.world.campaign, before.world.drafts),
  };
}
