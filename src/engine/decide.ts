import type { Outcome } from "./battle.ts";
import { cancelBattle, createBattle } from "./battle-overrides.ts";
import type { World } from "./campaign.ts";
import { type AddressedEvent, only } from "./events.ts";
import { addShips, removeShips } from "./fleet-overrides.ts";
import { setHouseRule } from "./house-rules.ts";
import { clearOrders, giveOrders, type Receipt, undoOrders, unsubmit } from "./orders.ts";
import { setFact } from "./overrides.ts";
import { type DiceSource, Play, type Roll } from "./play.ts";
import { type Answered, answer, answerBySilence } from "./questions.ts";
import { attempt, type Result } from "./refusal.ts";
import { askForAuto, concede, confirm, dispute, report, type Speaker, unfinishedBattle } from "./reports.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";
import { addHouse, removeHouse, setFleet, start } from "./setup.ts";
import { replaceTables } from "./tables.ts";
import { endCampaign, reveal, takesSeals } from "./turn.ts";

/** Who may ask for which action is the service's concern; here a `house` is taken at its word. */
export type Action<T extends GameTypes = GameTypes> =
  | { kind: "add-house"; house: string }
  | { kind: "remove-house"; house: string }
  | { kind: "fleet"; house: string; ships: T["ship"][] }
  | { kind: "start" }
  | { kind: "orders"; house: string; orders: T["order"][]; submit: boolean }
  | { kind: "unsubmit" | "clear" | "undo"; house: string }
  | { kind: "reveal" }
  | { kind: "report"; battle: number; by: Speaker; outcome: Outcome }
  | { kind: "confirm"; battle: number; by: Speaker; revision?: number }
  | { kind: "dispute"; battle: number; by: string; revision?: number }
  | { kind: "concede"; battle: number; by: string }
  | { kind: "auto"; battle: number; by: Speaker }
  | { kind: "answer"; house: string; option: string; question?: number }
  | { kind: "set"; key: string; value: string; reason: string | null }
  | { kind: "house-rule"; name: string; value: string }
  | { kind: "tables"; tables: object }
  | { kind: "add-ships"; house: string; ships: T["ship"][]; place: string | null }
  | { kind: "remove-ships"; house: string; names: string[] }
  | { kind: "create-battle"; houses: string[]; place: string }
  | { kind: "cancel-battle"; battle: number; by: null }
  | { kind: "whisper"; house: string; text: string }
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

function changeCampaign(play: Play, action: Action): void {
  switch (action.kind) {
    case "add-house":
      addHouse(play, action.house);
      break;
    case "remove-house":
      removeHouse(play, action.house);
      break;
    case "fleet":
      setFleet(play, action.house, action.ships);
      break;
    case "start":
      start(play);
      break;
    case "reveal":
      answerBySilence(play);
      break;
    case "report":
      report(play, unfinishedBattle(play, action.battle, action.by), action.by, action.outcome);
      break;
    case "confirm":
      confirm(play, unfinishedBattle(play, action.battle, action.by), action.by, action.revision);
      break;
    case "dispute":
      dispute(play, unfinishedBattle(play, action.battle, action.by), action.by, action.revision);
      break;
    case "concede":
      concede(play, unfinishedBattle(play, action.battle, action.by), action.by);
      break;
    case "auto":
      askForAuto(play, unfinishedBattle(play, action.battle, action.by), action.by);
      break;
    case "house-rule":
      setHouseRule(play, action.name, action.value);
      break;
    case "tables":
      replaceTables(play, action.tables);
      break;
    case "add-ships":
      addShips(play, action.house, action.ships, action.place);
      break;
    case "remove-ships":
      removeShips(play, action.house, action.names);
      break;
    case "create-battle":
      createBattle(play, action.houses, action.place);
      break;
    case "cancel-battle":
      cancelBattle(play, action.battle);
      break;
    case "whisper":
      play.announce(only(action.house), { kind: "whispered", text: action.text });
      break;
    case "end":
      play.require("setup", "orders", "battles");
      endCampaign(play, [], true);
      break;
  }
}

function perform(play: Play, action: Action): Reply {
  // A reveal makes its own copy, and keeps the original as its snapshot.
  if (action.kind === "reveal" && takesSeals(play)) {
    reveal(play);
    return {};
  }
  switch (action.kind) {
    case "orders":
      return { receipt: giveOrders(play, action.house, action.orders, action.submit) };
    case "unsubmit":
      return { receipt: unsubmit(play, action.house) };
    case "clear":
      return { receipt: clearOrders(play, action.house) };
    case "undo":
      return { receipt: undoOrders(play, action.house) };
    case "set":
      setFact(play, action.key, action.value, action.reason);
      return {};
    case "answer":
      play.edit();
      return { answered: answer(play, action.house, action.option, action.question) };
    default:
      play.edit();
      changeCampaign(play, action);
      return {};
  }
}

/** The rules core. It reads no clock, disk or network, and never changes the world that it is given. */
export function decide<T extends GameTypes>(
  ruleset: Ruleset<T>,
  world: World<T>,
  action: Action<T>,
  diceSource: DiceSource,
): Result<Decision<T>> {
  return attempt(() => {
    const play = new Play(ruleset, world, diceSource);
    const reply = perform(play, action) as Reply<T>;
    const { campaign, drafts, events, rolls, facesUsed, snapshots } = play;
    return { ...reply, world: { campaign, drafts }, events, rolls, facesUsed, snapshots };
  });
}
