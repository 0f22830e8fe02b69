import { draftOf } from "../../../engine/campaign.ts";
import { gameOrdersOf } from "../../../engine/deals.ts";
import { only } from "../../../engine/events.ts";
import { huntPurgers, meet } from "./battles/meeting.ts";
import { joinBattle } from "./battles/pursuit.ts";
import { disperse } from "./brood.ts";
import { forcesOf, type Task, tasksOf } from "./forces.ts";
import { stow } from "./losses.ts";
import { fly } from "./movement/flight.ts";
import { isPost, isUnnoticed, type Mover, moverOf, postsOf } from "./movement/mover.ts";
import { stepsLeft } from "./movement/route.ts";
import { muster } from "./muster.ts";
import { HOLD, isJourney, type Mission } from "./order.ts";
import { pay, purchasesOf } from "./orders/buy.ts";
import { deliver } from "./orders/fetch.ts";
import { coverage, isScouting, scanAndReport, sensorOf, sensorsOf } from "./sensors.ts";
import type { Wing } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { WingPlay } from "./types.ts";
import { namesOf } from "./wing.ts";

/** A wing that hands in no roster holds, and its standing orders are offered again next turn. */
function launch(play: WingPlay, wing: Wing): Mover[] {
  const tables = tablesOf(play.campaign);
  const draft = draftOf(play, wing.house);
  const orders = gameOrdersOf(play, wing.house);
  wing.inactive = !draft.submitted && draft.orders.length === 0;
  if (wing.inactive) {
    play.tell(only(wing.house), { kind: "no-roster" });
    const holding = tasksOf(wing, []).map((task): Task => ({ ...task, duty: { ...task.duty, mission: HOLD } }));
    return forcesOf(wing, holding, tables).map((force) => moverOf(wing, force));
  }
  const { tasks, forces } = muster(wing, orders, tables);
  for (const { ship, duty } of tasks) ship.duty = duty;
  pay(play, wing, purchasesOf(wing, orders, forces, tables));
  deliver(play, wing);
  return forces.map((force) => moverOf(wing, force));
}

/** The mission without the waypoints that are behind it. */
function remainderOf(mission: Mission, { legs }: Mover): Mission {
  if (!isJourney(mission)) return mission;
  return { ...mission, via: legs.length > 1 ? mission.via.slice(1 - legs.length) : [] };
}

function reportMoves(play: WingPlay, wing: Wing, movers: readonly Mover[]): void {
  const passages = movers
    .filter(({ trail, halt, legs }) => trail.length > 1 || legs.length > 0 || (halt && halt !== "met"))
    .map(({ name, duty: { mission }, trail, at, halt, legs }) => ({
      name,
      mission,
      from: trail[0] ?? at,
      to: at,
      halt,
      toGo: halt === "no-way-in" || halt === "lost" ? 0 : stepsLeft(wing, at, legs),
    }));
  if (passages.length > 0) play.tell(only(wing.house), { kind: "moved", passages });
}

function land(wing: Wing, movers: readonly Mover[]): void {
  const flown = movers.map(({ name, ships, duty, trail, spent, legs, halt }) => {
    const arrived = halt === "no-way-in" || legs.length === 0;
    return { name, ships: namesOf(ships), duty, trail, spent, arrived };
  });
  wing.flights = [...wing.flights.filter(({ held }) => held), ...flown];
  for (const mover of wing.inactive ? [] : movers) {
    for (const ship of mover.ships) {
      const mission = mover.halt === "no-way-in" ? HOLD : remainderOf(ship.duty.mission, mover);
      ship.duty = { ...ship.duty, mission };
    }
  }
  stow(wing);
}

/** A sneaking force that ends within a rival's sensor range must make its roll to stay off that rival's chart. */
function hideSneakers(play: WingPlay, movers: readonly Mover[]): void {
  const { campaign } = play;
  const sneakers = movers.filter((mover) => mover.duty.mission.kind === "sneak" && mover.halt !== "lost");
  const watchers = sneakers.length > 0 ? campaign.game.wings : [];
  const nets = watchers.map((wing) => ({ wing, shows: coverage(sensorsOf(campaign, wing)) }));
  const isWatched = ({ wing, at }: Mover): boolean => nets.some((net) => net.wing !== wing && net.shows(at, "spac"));
  campaign.game.unseen = sneakers
    .filter((mover) => (mover.sneak || isWatched(mover)) && isUnnoticed(play, mover))
    .map(({ wing, ships }) => ({ house: wing.house, ships: namesOf(ships) }));
}

export function reveal(play: WingPlay): void {
  const { wings } = play.campaign.game;
  const tables = tablesOf(play.campaign);
  // The referee may have removed a clutchworld since the last turn closed.
  disperse(play.campaign.game);
  const movers = wings.flatMap((wing) => [...launch(play, wing), ...postsOf(wing)]);
  const flownBy = (wing: Wing): Mover[] => movers.filter((mover) => mover.wing === wing && !isPost(mover));

  fly(play, movers);
  for (const wing of wings) reportMoves(play, wing, flownBy(wing));
  huntPurgers(play, movers);
  const meetings = meet(play, movers);
  for (const wing of wings) land(wing, flownBy(wing));

  hideSneakers(play, movers);
  for (const wing of wings) {
    const passed = flownBy(wing).flatMap((mover) =>
      mover.trail.map((hex) => sensorOf(mover.ships, hex, isScouting(mover), tables)),
    );
    scanAndReport(play, wing, passed);
  }
  for (const meeting of meetings) joinBattle(play, meeting);
}
