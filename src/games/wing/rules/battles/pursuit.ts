import { housesOf, isSettled } from "../../../../engine/battle.ts";
import { only } from "../../../../engine/events.ts";
import { checkOutcome, type Meeting, openBattle, settle } from "../../../../engine/outcome.ts";
import { ask } from "../../../../engine/questions.ts";
import { stow } from "../losses.ts";
import { rescan, watchForChanges } from "../sensors.ts";
import type { Topic } from "../state.ts";
import type { WingGame, WingPlay } from "../types.ts";
import { isFlying, shipsNamed, wingOf } from "../wing.ts";
import { sideOf } from "./sides.ts";

const PURSUE = "pursue";
export const LET_GO = "let them go";

/** A pursuer is asked only once the battle is open, so that the question holds nobody up. */
export function joinBattle(play: WingPlay, meeting: Meeting<WingGame>): void {
  openBattle(play, meeting);
  const battle = play.campaign.battles.at(-1);
  const quarry = meeting.detail.fleeing?.house;
  const house = battle && housesOf(battle).find((other) => other !== quarry);
  if (!battle || !quarry || !house || isSettled(battle)) return;
  const topic = { kind: "pursue", battle: battle.number, quarry } as const;
  ask(play, { house, topic, options: [PURSUE, LET_GO], fallback: PURSUE, blocking: false });
}

export function letGo(play: WingPlay, by: string, topic: Extract<Topic, { kind: "pursue" }>): void {
  const battle = play.campaign.battles[topic.battle - 1];
  const fleeing = battle?.detail.fleeing;
  if (!battle || !fleeing || isSettled(battle)) return;
  const showChanges = play.campaign.phase === "orders" ? watchForChanges(play.campaign) : () => rescan(play.campaign);
  const wing = wingOf(play.campaign, fleeing.house);
  const names = sideOf(battle, fleeing.house);
  for (const flight of wing.flights.filter(({ ships }) => ships.some((ship) => names.includes(ship)))) {
    for (const ship of shipsNamed(wing, flight.ships).filter(isFlying)) ship.hex = fleeing.to;
    flight.trail.push(fleeing.to);
    flight.spent = "retreated";
  }
  stow(wing);
  showChanges();
  play.tell(only(by, fleeing.house), { kind: "let-go", battle: battle.number, by, house: fleeing.house });
  settle(play, battle, checkOutcome(play, battle, { winner: by, losses: [], stakes: [] }), "conceded");
}
