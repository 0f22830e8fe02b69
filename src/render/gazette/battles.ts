import { bookedOn, isSettled } from "../../engine/battle.ts";
import type { EngineEvent } from "../../engine/events.ts";
import { groupBy, sum } from "../../engine/lists.ts";
import type { BattleView, View } from "../../engine/view.ts";
import { clubWords } from "../club-words.ts";
import { passagesOf } from "../passages.ts";
import type { Presenter } from "../presenter.ts";
import { mottoLines } from "../styles.ts";
import { bold, capital, listOf, names, plain, shipRuns } from "../text.ts";
import { eventsOf, inWords, type Story, vary, WEIGHT } from "./story.ts";

type Done = Extract<EngineEvent, { kind: "battle-done" }>;

/** A battle's public facts. An empty `destroyed` proves nothing, as some games keep losses secret. */
interface Fight extends Done {
  view: View;
  place: string | null;
  winners: string[];
  losers: string[];
  /** The battles between houses that had been fought before it, the latest first. */
  before: BattleView[];
}

const MANY_SHIPS = 6;
const MOST_NAMED = 3;

const isHouse = ({ houses }: View, name: string): boolean => houses.some((house) => house.name === name);

const isBetweenHouses = (view: View, { houses, teams }: Pick<Done, "houses" | "teams">): boolean =>
  (teams ?? houses.map((house) => [house])).filter((team) => team.some((name) => isHouse(view, name))).length > 1;

function winnersOf({ winner, teams = [] }: Pick<Done, "winner" | "teams">): string[] {
  return winner === null ? [] : (teams.find((team) => team.includes(winner)) ?? [winner]);
}

function fightOf(done: Done, view: View, turn: number): Fight {
  const winners = winnersOf(done);
  const isEarlier = (battle: BattleView): boolean =>
    isSettled(battle) && battle.number < done.number && bookedOn(battle) <= turn;
  const place = view.battles[done.number - 1]?.place;
  return {
    ...done,
    view,
    place: place ? plain(place) : null,
    winners,
    losers: done.houses.filter((house) => !winners.includes(house)),
    before: view.battles.filter((battle) => isEarlier(battle) && isBetweenHouses(view, battle)).reverse(),
  };
}

const lostBy = ({ destroyed }: Fight, houses: readonly string[]): number =>
  sum(destroyed.filter(({ house }) => houses.includes(house)).map(({ ships }) => ships.length));

/** A side of many allies goes by their number. */
const sideOf = (houses: readonly string[], named: (house: string) => string = bold): string =>
  houses.length > MOST_NAMED + 1 ? `${inWords(houses.length)} houses` : listOf(houses.map((house) => named(house)));

function runOf({ winner, before }: Fight): number {
  const own = before.filter(({ houses }) => houses.includes(winner ?? ""));
  const broken = own.findIndex((battle) => !winnersOf(battle).includes(winner ?? ""));
  return 1 + (broken < 0 ? own.length : broken);
}

/** The loser that had beaten the winner when the two last met. */
const avengedOn = ({ winner, losers, before }: Fight): string | undefined =>
  losers.find((loser) => {
    const last = before.find(({ houses }) => houses.includes(loser) && houses.includes(winner ?? ""));
    return last && winnersOf(last).includes(loser) && !winnersOf(last).includes(winner ?? "");
  });

/** What sets a battle apart: its headline, what that adds to its weight, and a clause for its sentence. */
function angleOf(fight: Fight): [headline: string, weight: number, clause?: string] {
  const { view, number, place, winners, losers, houses, ending } = fight;
  const [victor, at] = [sideOf(winners, plain), place ? ` in ${place}` : ""];
  const [won, lost, run, avenged] = [lostBy(fight, winners), lostBy(fight, losers), runOf(fight), avengedOn(fight)];
  const one = (...wordings: [string, ...string[]]): string => vary(view, number, ...wordings);
  if (ending === "cancelled" || ending === "overdue") return [`No battle${at} after all`, -10];
  if (winners.length === 0) return [one(`Stalemate${at}`, `Honours even${at}`, `Nothing settled${at}`), 0];
  if (ending === "conceded" || ending === "unopposed")
    return [one(`Not a shot fired${at}`, `A walkover for ${victor}`), -4];
  if (won > lost) return [one(`A dear victory for ${victor}`, `Victory at a price for ${victor}`), 6];
  if (won === 0 && lost >= MANY_SHIPS) return [one(`Rout${at}`, `Black day for ${sideOf(losers, plain)}`), 8];
  if (won + lost >= MANY_SHIPS) return [clubWords(view)`${capital(inWords(won + lost))} ships lost${at}`, 6];
  if (isBetweenHouses(view, fight)) {
    if (fight.before.length === 0) return [`First blood to ${victor}`, 8];
    if (avenged)
      return [
        one(`Revenge for ${victor}`, `Tables turned on ${plain(avenged)}`, `A score settled${at}`),
        5,
        one(", and had its revenge", ", turning the tables", ", and settled an old score"),
      ];
    if (run >= 3 && run % 2 === 1)
      return [
        one(`${capital(inWords(run))} in a row for ${victor}`, `Who can stop ${victor}?`),
        Math.min(run, 7),
        one(`, making it ${inWords(run)} in a row`, `, and has now won ${inWords(run)} running`),
      ];
    if (losers.length > 1 && !fight.teams)
      return [
        one(
          clubWords(view)`${capital(inWords(houses.length))} fleets collide${at}`,
          `Free-for-all${at}`,
          `${victor} takes on all comers`,
        ),
        3,
      ];
  }
  if (!isHouse(view, fight.winner ?? ""))
    return [one(`A mauling for ${sideOf(losers, plain)}`, `Setback for ${sideOf(losers, plain)}${at}`), 2];
  const other = isBetweenHouses(view, fight)
    ? `Defeat for ${sideOf(losers, plain)}${at}`
    : `Good shooting${at || ` from ${victor}`}`;
  return [one(`Victory for ${victor}${at}`, `The day goes to ${victor}`, other), 0];
}

const gradeOf = ({ grade }: Fight): string => (grade && grade.toLowerCase() !== "victory" ? ` (${plain(grade)})` : "");

/** The same winner has already beaten these losers there this turn, as when it breaks a screen and presses on. */
function isRepeat({ view, number, winner, losers }: Fight): boolean {
  const own = view.battles[number - 1];
  return view.battles.some(
    (other) =>
      other.number < number &&
      !!other.place &&
      other.place === own?.place &&
      other.turn === own.turn &&
      isSettled(other) &&
      bookedOn(other) === bookedOn(own) &&
      other.winner === winner &&
      losers.every((loser) => other.houses.includes(loser)),
  );
}

function sentenceOf(fight: Fight, clause = ""): string {
  const { view, number, place, winners, losers, ending } = fight;
  const [victor, beaten, at] = [sideOf(winners), sideOf(losers), place ? ` in ${place}` : ""];
  const sides = fight.teams?.map((team) => sideOf(team)).join(" against ");
  if (ending === "cancelled")
    return `The battle of ${beaten}${at} was cancelled by ${fight.byPact ? "their pact" : "the referee"}.`;
  if (ending === "overdue") return `The battle of ${beaten}${at} was not played in time, and is a draw.`;
  if (winners.length === 0) return sides ? `It was a draw${at}: ${sides}.` : `${beaten} fought to a draw${at}.`;
  const graded = gradeOf(fight);
  if (ending === "conceded") return `${beaten} conceded to ${victor}${at}${graded}.`;
  if (ending === "unopposed") return `${victor} won${at}, unopposed by ${beaten}${graded}.`;
  const verb = vary(view, number, "beat", "got the better of", "defeated", "overcame", "prevailed over");
  const how = ending === "referee" ? " (entered by the referee)" : "";
  if (isRepeat(fight)) return `${victor} ${verb} ${beaten} again${at}${graded}${clause}${how}.`;
  return `${victor} ${verb} ${beaten}${at}${graded}${clause}${how}.`;
}

/** A few ships by name, and many by their number. */
function lossesOf({ view, destroyed }: Fight): string {
  const each = destroyed.map(({ house, ships }) => {
    const runs = shipRuns(ships);
    const lost = runs.split(", ").length > MOST_NAMED ? clubWords(view)`${ships.length} ships` : plain(runs);
    return `${plain(house)} lost ${lost}`;
  });
  return each.length > 0 ? ` ${each.join("; ")}.` : "";
}

/** A motto is printed once a turn, with the house's first win. */
const firstWinners = ({ view, number, winners }: Fight): string[] =>
  winners.filter(
    (house) =>
      !view.battles.some(
        (other) =>
          other.number < number && other.turn === view.battles[number - 1]?.turn && winnersOf(other).includes(house),
      ),
  );

const weightOf = (fight: Fight): number =>
  WEIGHT.battle + angleOf(fight)[1] + Math.min(lostBy(fight, fight.houses), 10) / 2;

/** Only a turn's chief battle gets its clause, or every line would end in a revenge or a run of wins. */
function storyOf(fight: Fight, account: string[], isChief: boolean): Story {
  const [headline, , clause] = angleOf(fight);
  return {
    weight: weightOf(fight),
    headline,
    lines: [
      `⚔️ ${capital(sentenceOf(fight, isChief ? clause : ""))}${account.length > 0 ? "" : lossesOf(fight)}`,
      ...account,
      ...mottoLines(fight.view, firstWinners(fight)),
    ],
    battles: [fight.number],
  };
}

/** Many battles against one foe that no player commands are one story. */
function skirmishes(fights: readonly Fight[], foe: string, view: View, turn: number): Story {
  const tally = (houses: string[]): string =>
    listOf(
      groupBy(houses, String).map(
        (own) => `${bold(own[0])}${own.length > 1 ? ` (${own.length === 2 ? "twice" : `${own.length} times`})` : ""}`,
      ),
    );
  const won = fights.flatMap(({ winners }) => winners.filter((house) => house !== foe));
  const lost = fights.flatMap(({ winner, losers }) => (winner === foe ? losers : []));
  const drew = fights.flatMap(({ winner, losers }) => (winner === null ? losers.filter((house) => house !== foe) : []));
  const results = [
    { houses: won, first: "beat", later: "won" },
    { houses: lost, first: "lost to", later: "lost" },
    { houses: drew, first: "drew with", later: "drew" },
  ]
    .filter(({ houses }) => houses.length > 0)
    .map(({ houses, first, later }, at) => `${tally(houses)} ${at === 0 ? `${first} ${plain(foe)}` : later}`);
  const [name, victims] = [plain(foe), names([...new Set(lost)].slice(0, MOST_NAMED))];
  const headline =
    lost.length > 0
      ? vary(view, turn, `${name} trouble for ${victims}`, `A mauling for ${victims}`, `${name} strikes back`)
      : vary(view, turn, `${name} beaten back`, `Hard times for ${name}`, `${name} held at bay`);
  return {
    weight: WEIGHT.news + Math.min(lost.length, 5),
    headline,
    lines: [`⚔️ ${results.join("; ")}.`],
    battles: fights.map(({ number }) => number),
  };
}

/** Nothing is known of it but who won. */
const isBare = (fight: Fight, { lines }: Story): boolean =>
  lines.length === 1 &&
  fight.destroyed.length === 0 &&
  fight.winners.length > 0 &&
  !gradeOf(fight) &&
  (fight.ending === "agreed" || fight.ending === "calculated");

/** After the chief battle, the bare results are one sentence. */
function elsewhere(fights: readonly Fight[]): Story {
  const results = fights.map(
    ({ winners, losers, place }) => `${sideOf(winners)} beat ${sideOf(losers)}${place ? ` in ${place}` : ""}`,
  );
  return {
    weight: WEIGHT.news,
    headline: "Fighting on every front",
    lines: [`⚔️ Elsewhere, ${results.join("; ")}.`],
    battles: fights.map(({ number }) => number),
  };
}

export function battleStories(events: readonly EngineEvent[], turn: number, view: View, presenter: Presenter): Story[] {
  const fights = eventsOf(events, "battle-done").map((done) => fightOf(done, view, turn));
  const accountOf = ({ number }: Fight): string[] =>
    eventsOf(events, "battle-account")
      .filter((account) => account.number === number)
      .flatMap((account) => passagesOf(account, view, presenter, null).flatMap(({ lines }) => lines));
  const foeOf = (fight: Fight): string | undefined =>
    isBetweenHouses(view, fight) ||
    fight.ending !== "calculated" ||
    fight.destroyed.length + accountOf(fight).length > 0
      ? undefined
      : fight.houses.find((house) => !isHouse(view, house));
  const [chief] = fights.toSorted((a, b) => weightOf(b) - weightOf(a));
  const told = groupBy(fights, (fight) => foeOf(fight) ?? `\n${fight.number}`).map((alike) => {
    const [fight] = alike;
    if (alike.length > 1) return { story: skirmishes(alike, foeOf(fight) ?? "", view, turn) };
    const story = storyOf(fight, accountOf(fight), fight === chief);
    return { story, bare: fight !== chief && isBare(fight, story) ? fight : undefined };
  });
  const bare = told.flatMap((each) => each.bare ?? []);
  const fought =
    bare.length > 1
      ? [...told.filter((each) => !each.bare).map(({ story }) => story), elsewhere(bare)]
      : told.map(({ story }) => story);
  const waiting = eventsOf(events, "postponed")
    .filter(({ number }) => !fights.some((fight) => fight.number === number))
    .map(
      ({ number, houses, until }): Story => ({
        weight: WEIGHT.news + 4,
        headline: vary(view, number, `${names(houses)} must wait`, "A reckoning put off"),
        lines: [
          `⏸️ ${capital(sideOf(houses))} have yet to fight battle ${number}. Turn ${until} will not close without it.`,
        ],
        battles: [number],
      }),
    );
  return [...fought, ...waiting];
}
