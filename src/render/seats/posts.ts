import { ANSWER_HOURS, CONFIRM_HOURS, ruleValue } from "../../engine/house-rules.ts";
import type { RefereeChange, SeatChange } from "../../service/journal-actions.ts";
import { inClubWords } from "../club-words.ts";
import type { Post } from "../post.ts";
import { type Presenter, withAbsence } from "../presenter.ts";
import { playersOf, type Scene } from "../scene.ts";
import { bold, count, mention } from "../text.ts";

const seesAll = (userId: string): string =>
  `⚖️ As a referee without a house, ${mention(userId)} can now see every house's secrets.`;

export const unseatedRefereePost = (userId: string): Post => ({ text: seesAll(userId) });

export const arrivalLines = (scene: Scene): string[] =>
  (scene.view.phase === "over" ? [] : (scene.view.arriving ?? [])).map((house) => {
    const [userId] = playersOf(scene, [house]);
    return `🛬 ${bold(house)} (${userId ? mention(userId) : "vacant"}) is joining; no turn waits for it yet`;
  });

function ordersLine({ view }: Scene, house: string): string[] {
  const own = view.houses.find(({ name }) => name === house);
  if (!own || view.turn === 0 || view.phase === "battles" || own.lacks.length > 0) return [];
  return own.submitted
    ? ["Its submitted orders stand, and are played unless its next player changes them."]
    : ["It has not submitted; any orders that it has saved are kept."];
}

function vacancyLines(scene: Scene, presenter: Presenter): string[] {
  const { view, timetable } = scene;
  const hasDeadline = timetable?.schedule || timetable?.dues.some(({ kind }) => kind === "orders");
  const when = hasDeadline ? "at each deadline" : "a day after the last player submits";
  const hours = (rule: typeof ANSWER_HOURS): string => count(ruleValue(view, rule), "hour");
  return [
    `${withAbsence(`While the seat is empty, I play its saved and standing orders ${when}.`, presenter)} Its choices take their defaults after ${hours(ANSWER_HOURS)}. An opponent's report of its battle stands after ${hours(CONFIRM_HOURS)}, and the referee can have the battle calculated.`,
    "➡️ The referee fills the seat with `/ref seat`, or with `/ref computer`.",
  ];
}

export function vacatedPost(scene: Scene, { house, from, withHouse }: SeatChange, presenter: Presenter): Post {
  const who = from ? mention(from) : "The computer";
  const isReferee = from !== null && scene.referees.includes(from) && scene.view.turn > 0;
  const lines = [
    withHouse ? `${bold(house)} has left the campaign.` : `${who} no longer commands ${bold(house)}.`,
    ...(isReferee ? [seesAll(from)] : []),
    ...(withHouse ? [] : [...ordersLine(scene, house), ...vacancyLines(scene, presenter)]),
  ];
  return { text: `🪑 ${lines.join("\n")}`, pings: from ? [from] : [] };
}

export function seatedPost(scene: Scene, { house, from, withHouse }: SeatChange, userId: string): Post {
  const { view, stamp, referees } = scene;
  const who = mention(userId);
  const isLate = withHouse && view.turn > 0;
  const lines = [
    `${who} now commands ${withHouse ? "a new house, " : ""}${bold(house)}${from ? `, in place of ${mention(from)}` : ""}.`,
    ...(isLate
      ? [
          inClubWords(
            view,
            `It enters play once it has ${view.words?.takesNoSheet ? "" : "a fleet and "}a starting place. No turn waits for it until then.`,
          ),
        ]
      : []),
    ...(from && referees.includes(from) && view.turn > 0 ? [seesAll(from)] : []),
    ...(withHouse ? [] : ordersLine(scene, house)),
    `➡️ ${who}, press Take my seat to see your house. Only you see the answer, and from then on I can DM you.`,
  ];
  return {
    text: `🪑 ${lines.join("\n")}`,
    pings: from ? [userId, from] : [userId],
    controls: [[{ label: "Take my seat", command: "status", stamp, style: "primary" }]],
  };
}

export function refereePost({ seats, stamp }: Scene, { kind, userId }: RefereeChange, by: string): Post {
  const who = mention(userId);
  if (kind === "referee-removed") {
    const text = by === userId ? `${who} has stepped down as referee.` : `${mention(by)} removed ${who} as referee.`;
    return { text: `⚖️ ${text}`, pings: by === userId ? [] : [userId] };
  }
  const how = by === userId ? `${who} used Manage Server to become a referee` : `${mention(by)} made ${who} a referee`;
  const house = seats.find((seat) => seat.userId === userId)?.house;
  const sight = house
    ? `They play ${bold(house)}, and see no more than that house does unless they use \`/ref peek\`, which is announced.`
    : "They can see every house's secrets.";
  return {
    text: `⚖️ ${how}. ${sight}\n➡️ ${who}, press Referee's desk, and from then on I can DM you if the campaign needs you. \`/help\` lists a referee's commands.`,
    pings: [userId],
    controls: [[{ label: "Referee's desk", command: "ref desk", stamp }]],
  };
}

export const departedPost = (campaign: string, userId: string, house: string): Post => ({
  text: `⚠️ ${bold(campaign)}: ${mention(userId)} has left the server, but still plays ${bold(house)} and can get its secrets by DM.\n➡️ \`/ref seat\` empties the seat or gives it to somebody else. For one of a team, use \`/team remove\`.`,
});
