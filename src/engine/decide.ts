import type { Battle, Outcome } from "./battle.ts";
import { type DateWord, nameDate } from "./battle-dates.ts";
import { cancelBattle, createBattle } from "./battle-overrides.ts";
import { makeLastTurn } from "./calendar.ts";
import type { World } from "./campaign.ts";
import type { Deal } from "./deals.ts";
import { type AddressedEvent, only } from "./events.ts";
import { addShips, removeShips } from "./fleet-overrides.ts";
import { setHouseRule } from "./house-rules.ts";
import { clearOrders, giveOrders, type Receipt, undoOrders, unsubmit } from "./orders.ts";
import { setFact } from "./overrides.ts";
import { type PactWord, sayOnPact } from "./pacts.ts";
import { type DiceSource, Play, type Roll } from "./play.ts";
import { askToPostpone, callDraw, type PostponeWord } from "./postpone.ts";
import { type Answered, answer, answerBySilence } from "./questions.ts";
import { attempt, type Result } from "./refusal.ts";
import { askForAuto, concede, confirm, dispute, report, type Speaker, unfinishedBattle } from "./reports.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";
import { addHouse, removeHouse, setFleet, start } from "./setup.ts";
import { type StyleTrait, setHouseStyle } from "./styles.ts";
import { replaceTables, setBackdrop } from "./tables.ts";
import { advance, endCampaign, reveal, revealIfAllIn, takesSeals } from "./turn.ts";

/** Who may ask for which action is the service's concern; here a `house` is taken at its word. */
export type Action<T extends GameTypes = GameTypes> =
  | { kind: "add-house"; house: string }
  | { kind: "remove-house"; house: string }
  | { kind: "fleet"; house: string; ships: T["ship"][] }
  | { kind: "start" }
  | { kind: "orders"; house: string; orders: (T["order"] | Deal)[]; submit: boolean }
  | { kind: "unsubmit" | "clear" | "undo"; house: string }
  | ({ kind: "pact" } & PactWord)
  | { kind: "style"; house: string; trait: StyleTrait; text: string }
  | { kind: "reveal" }
  | { kind: "report"; battle: number; by: Speaker; outcome: Outcome }
  | { kind: "confirm"; battle: number; by: Speaker; revision?: number }
  | { kind: "dispute"; battle: number; by: string; revision?: number }
  | { kind: "concede"; battle: number; by: string }
  | { kind: "auto"; battle: number; by: Speaker }
  | ({ kind: "date"; battle: number } & DateWord)
  | ({ kind: "postpone"; battle: number } & PostponeWord)
  | { kind: "draw"; battle: number; by: null }
  | { kind: "answer"; house: string; option: string; question?: number }
  | { kind: "set"; key: string; value: string; reason: string | null }
  | { kind: "house-rule"; name: string; value: string }
  | { kind: "tables"; tables: object }
  | { kind: "backdrop"; hash: string | null }
  | { kind: "add-ships"; house: string; ships: T["ship"][]; place: string | null }
  | { kind: "remove-ships"; house: string; names: string[] }
  | { kind: "create-battle"; houses: string[]; place: string }
  | { kind: "cancel-battle"; battle: number; by: null }
  | { kind: "whisper"; house: string; text: string }
  | { kind: "end-date" }
  | { kind: "end" };

/** What the one who acted is told, beyond the events. */
interface Reply<T extends GameTypes = GameTypes> {
  receipt?: Receipt<T>;
  answered?: Answered;
}

export interface Decision<T extends GameTypes = GameTypes> extends Reply<T> {
  /** Shares with the old world whatever did not change. */
  world: World<T>;
  events: AddressedEvent<T>[];
  rolls: Roll[];
  facesUsed: Play["facesUsed"];
  snapshots: World<T>[];
}

type Perform<Kind extends Action["kind"]> = (play: Play, action: Action & { kind: Kind }) => Reply;

/** For an action that works on a copy of the whole campaign, and has no reply. */
const editing =
  <A>(change: (play: Play, action: A) => void) =>
  (play: Play, action: A): Reply => {
    play.edit();
    change(play, action);
    return {};
  };

const inBattle = <A extends { battle: number; by: Speaker }>(change: (play: Play, battle: Battle, action: A) => void) =>
  editing<A>((play, action) => change(play, unfinishedBattle(play, action.battle, action.by), action));

const ACTIONS: { [Kind in Action["kind"]]: Perform<Kind> } = {
  "add-house": editing((play, { house }) => addHouse(play, house)),
  "remove-house": editing((play, { house }) => removeHouse(play, house)),
  fleet: editing((play, { house, ships }) => setFleet(play, house, ships)),
  start: editing(start),
  orders: (play, { house, orders, submit }) => ({ receipt: giveOrders(play, house, orders, submit) }),
  unsubmit: (play, { house }) => ({ receipt: unsubmit(play, house) }),
  clear: (play, { house }) => ({ receipt: clearOrders(play, house) }),
  undo: (play, { house }) => ({ receipt: undoOrders(play, house) }),
  pact: editing(sayOnPact),
  style: editing((play, { house, trait, text }) => setHouseStyle(play, house, trait, text)),
  reveal(play, action) {
    if (!takesSeals(play)) return editing(answerBySilence)(play, action);
    // A reveal makes its own copy, and keeps the original as its snapshot.
    reveal(play);
    return {};
  },
  report: inBattle((play, battle, { by, outcome }) => report(play, battle, by, outcome)),
  confirm: inBattle((play, battle, { by, revision }) => confirm(play, battle, by, revision)),
  dispute: inBattle((play, battle, { by, revision }) => dispute(play, battle, by, revision)),
  concede: inBattle((play, battle, { by }) => concede(play, battle, by)),
  auto: inBattle((play, battle, { by }) => askForAuto(play, battle, by)),
  date: inBattle((play, battle, word) => nameDate(play, battle, word)),
  postpone: inBattle((play, battle, word) => askToPostpone(play, battle, word)),
  draw: inBattle((play, battle) => callDraw(play, battle)),
  answer(play, { house, option, question }) {
    play.edit();
    return { answered: answer(play, house, option, question) };
  },
  set(play, { key, value, reason }) {
    setFact(play, key, value, reason);
    return {};
  },
  "house-rule": editing((play, { name, value }) => {
    setHouseRule(play, name, value);
    // The turn may have been waiting for a postponed battle that now has more time.
    if (play.campaign.battles.some(({ postponed }) => postponed?.due)) advance(play);
    else revealIfAllIn(play);
  }),
  tables: editing((play, { tables }) => replaceTables(play, tables)),
  backdrop: editing((play, { hash }) => setBackdrop(play, hash)),
  "add-ships": editing((play, { house, ships, place }) => addShips(play, house, ships, place)),
  "remove-ships": editing((play, { house, names }) => removeShips(play, house, names)),
  "create-battle": editing((play, { houses, place }) => createBattle(play, houses, place)),
  "cancel-battle": editing((play, { battle }) => cancelBattle(play, battle)),
  whisper: editing((play, { house, text }) => play.announce(only(house), { kind: "whispered", text })),
  "end-date": editing(makeLastTurn),
  end: editing((play) => {
    play.require("setup", "orders", "battles");
    endCampaign(play, [], true);
  }),
};

/** The journal also holds actions that the rules core knows nothing of. Played again, they change nothing. */
const isCoreAction = (action: { kind: string }): action is Action => Object.hasOwn(ACTIONS, action.kind);

const perform = <Kind extends Action["kind"]>(play: Play, kind: Kind, action: Action & { kind: Kind }): Reply =>
  ACTIONS[kind](play, action);

/** The rules core. It reads no clock, disk or network, and never changes the world that it is given. */
export function decide<T extends GameTypes>(
  ruleset: Ruleset<T>,
  world: World<T>,
  action: Action<T>,
  diceSource: DiceSource,
): Result<Decision<T>> {
  return attempt(() => {
    const play = new Play(ruleset, world, diceSource);
    const reply = (isCoreAction(action) ? perform(play, action.kind, action) : {}) as Reply<T>;
    const { campaign, drafts, events, rolls, facesUsed, snapshots } = play;
    return { world: { campaign, drafts }, events, rolls, facesUsed, snapshots, ...reply };
  });
}
