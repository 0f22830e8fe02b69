// Who may change what. It is read off the rows that a request changed, whatever the bot answered.
import { parseTarget } from "../../../src/discord/links.ts";
import { isPostponed } from "../../../src/engine/battle.ts";
import { houseOf, isReferee, standInRowsOf } from "./knowledge.ts";
import { EVERYONE } from "./layer.ts";
import { CAMPAIGN } from "./world.ts";

/** He has a server and a campaign of his own, where he may do anything, and no part in any other. */
export const OUTSIDER = "zed";
export const NAMES = { home: "Twinfall", next: "Nextdoor", away: "Faraway" };
const IDS = { home: CAMPAIGN, next: 2, away: 3 };

/** All that a player may put in the journal. Anything else, and so any new kind, takes a referee. */
const PLAYERS_ACTIONS = new Set(
  "add-house remove-house fleet orders unsubmit clear undo report confirm dispute concede auto postpone answer seat forget date pact style stand-in team-joined team-left".split(
    " ",
  ),
);

/** These are about the user or the channel, and read no stamp. */
const UNSTAMPED = /^(forget now|campaign (new|import|move)|combat .*)$/;

const campaignOf = ({ table, before, after }) => (after ?? before)[table === "campaigns" ? "id" : "campaign_id"];

/** A table combat belongs to its channel, and may name a campaign. */
const isAbout = (id) => (change) => campaignOf(change) === id && change.table !== "combats";

function trespasses({ request: { user, where: from, id }, changes, sent }) {
  const foreign = user === OUTSIDER ? ["home", "next"] : user === "nia" ? ["home", "away"] : ["next", "away"];
  // Anybody may join a campaign in its own channel.
  const joins = (place) => place === from && /^join/.test(parseTarget(id ?? "")?.command);
  const changed = foreign.filter((place) => changes.some(isAbout(IDS[place])) && !joins(place));
  const told = sent.filter(({ to, where, shown }) => {
    const isAway = to === EVERYONE ? where === "away" : to === OUTSIDER;
    const text = JSON.stringify([shown.content, shown.embeds, shown.choices]);
    const isNextDoor = to === "nia" || from === "next" || where === "next" || text.includes('"Campaigns"');
    const closed = isAway ? ["home", "next"] : isNextDoor ? ["away"] : ["away", "next"];
    return closed.some((place) => text.includes(NAMES[place]));
  });
  return [
    ...changed.map((place) => `authority: ${user} changed the campaign ${NAMES[place]}`),
    ...told.map(({ to }) => `authority: ${to} was shown a campaign that is closed to them`),
  ];
}

function usurpations({ request: { user }, userId, before, after, changes }) {
  if (!before || !userId || isReferee(before, userId)) return [];
  const own = houseOf(before, userId) ?? (after && houseOf(after, userId));
  const isOwnIdErased = ({ table, before: was, after: is }) =>
    was &&
    (is
      ? JSON.stringify(was).replaceAll(userId, "0") === JSON.stringify(is)
      : table === "stand_ins" && was.user_id === userId);
  // Anybody may be forgotten, and whoever is invited may decline.
  const ours = changes
    .filter(isAbout(CAMPAIGN))
    .filter((change) => !isOwnIdErased(change))
    .filter(({ table, before }) => table !== "invitations" || before?.user_id !== userId);
  const journalActions = ours.filter(
    ({ table, before, after }) => table === "journal" && !before && after.user_id !== null,
  );
  const standsIn = standInRowsOf(before, userId);
  const complaints = journalActions.flatMap(({ after: row }) => {
    const { kind, house, by = house, battle } = JSON.parse(row.action);
    const isOwn = PLAYERS_ACTIONS.has(kind) && !row.override && (by ?? undefined) === own;
    const isStandIns =
      ["report", "confirm", "dispute"].includes(kind) &&
      standsIn.some((each) => each.battle === battle && each.house === by);
    return isOwn || isStandIns ? [] : [`authority: ${user} did ${row.action}`];
  });
  // A story stays its author's, with or without a seat.
  const stories = ours.filter(({ table }) => table === "stories");
  const isOwnStory = ({ before: was, after: is }) =>
    was ? was.user_id === userId : is.user_id === userId && is.house === own;
  if (!stories.every(isOwnStory)) complaints.push(`authority: ${user} changed a story of somebody else's`);
  const isAboutStory = ({ table }) => stories.length > 0 && ["stories", "pictures"].includes(table);
  if (!own && standsIn.length === 0 && !ours.every(isAboutStory))
    complaints.push(`authority: ${user} has no seat, and changed ${ours[0].table}`);
  if (!after) return [...complaints, `authority: ${user} deleted the campaign`];

  const isSameStage = ["turn", "phase"].every((key) => before.world.campaign[key] === after.world.campaign[key]);
  for (const { table, ...change } of ours) {
    const { house, user_id } = change.before ?? change.after;
    const isOthers =
      table === "drafts"
        ? isSameStage && house !== own && !after.seats.some((seat) => seat.house === house && seat.computer)
        : table === "seats"
          ? house !== own
          : ["referees", "clocks", "overrides"].includes(table) || (table === "report_drafts" && user_id !== userId);
    if (isOthers) complaints.push(`authority: ${user} changed ${table} of ${house ?? "the referee"}`);
  }
  return complaints;
}

export function isStale({ request: { id }, before }) {
  const { stamp, command, options } = parseTarget(id ?? "") ?? {};
  if (stamp?.campaign !== CAMPAIGN || UNSTAMPED.test(command)) return false;
  const { turn, battles } = before.world.campaign;
  const outlivesTurn = battles.some((each) => each.number === Number(options.battle) && isPostponed(each));
  return stamp.epoch !== before.record.epoch || ((stamp.turn ?? turn) !== turn && !outlivesTurn);
}

export const unauthorised = (step) => [
  ...trespasses(step),
  ...usurpations(step),
  ...(isStale(step) && step.changes.some(isAbout(CAMPAIGN)) ? ["authority: a stale control changed the campaign"] : []),
];
