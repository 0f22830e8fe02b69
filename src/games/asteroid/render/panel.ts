import { groupBy } from "../../../engine/lists.ts";
import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { MENU_SIZE } from "../../../render/panels/paging.ts";
import { shipsStep } from "../../../render/panels/ships-step.ts";
import { count } from "../../../render/text.ts";
import { isDamaged, namesOf } from "../rules/house.ts";
import { knowledgeIn, ownFleet } from "../rules/knowledge.ts";
import { formatShipOrder, HOLD, type Order } from "../rules/order.ts";
import type { Ship } from "../rules/state.ts";
import { takesOrders } from "../rules/tasks.ts";
import type { AsteroidView } from "../rules/types.ts";
import { areaStep } from "./panel-areas.ts";
import { orderStep } from "./panel-orders.ts";

const baseStep = (view: AsteroidView, prompt: string): PanelStep<Order> =>
  areaStep(view, prompt, [], (area) => ({ orders: [{ kind: "base", area }] }));

const placeOf = ({ area }: Ship): string => (area ? `in ${area}` : "away");

function forceEntries(view: AsteroidView): Entry<Order>[] {
  const knowledge = knowledgeIn(view);
  // A newcomer's first order is for the miners.
  const ready = knowledge.ships
    .filter((ship) => takesOrders(ship, knowledge))
    .sort((a, b) => Number(b.role === "miner") - Number(a.role === "miner"));
  const doing = new Map(
    ownFleet(view).plan.sorties.flatMap(({ ships, order, source }) =>
      ships.map((ship) => [ship, source === "idle" ? "no order" : formatShipOrder(order)]),
    ),
  );
  const entry = (label: string, ships: readonly Ship[]): Entry<Order> => {
    const distinct = (say: (ship: Ship) => string): string => [...new Set(ships.map(say))].join(", ");
    const damaged = ships.filter(isDamaged).length;
    return {
      label,
      description: [
        `${count(ships.length, "ship")} ${distinct(placeOf)}`,
        ...(damaged > 0 ? [`${damaged} damaged`] : []),
        distinct(({ name }) => doing.get(name) ?? "no order"),
      ].join(" · "),
      orders: [{ kind: "assign", ships: namesOf(ships), order: HOLD }],
      next: () => orderStep(view, ships),
    };
  };
  // The parts of a scattered squadron can reach different areas.
  const squadrons = groupBy(ready, ({ squadron }) => squadron).flatMap((squadron) => {
    const parts = groupBy(squadron, placeOf);
    const { squadron: name } = squadron[0];
    return parts.map((part) => entry(parts.length > 1 ? `${name} (${placeOf(part[0])})` : name, part));
  });
  if (ready.length < 2) return squadrons;
  const others = [
    { label: "Single ships…", description: "Split a squadron, or mix several", next: () => shipsStep(ready, entry) },
    { ...entry("Whole fleet", ready), description: count(ready.length, "ship") },
  ];
  return squadrons.length + others.length < MENU_SIZE ? [...squadrons, ...others] : [...others, ...squadrons];
}

/** Sends all the miners that can take an order to one area. */
function mineButton(view: AsteroidView): Entry<Order>[] {
  const knowledge = knowledgeIn(view);
  const miners = knowledge.ships.filter((ship) => ship.role === "miner" && takesOrders(ship, knowledge));
  const origins = [...new Set(miners.flatMap(({ area }) => area ?? []))];
  const next = (): PanelStep<Order> =>
    areaStep(view, "Mine where?", origins, (area) => ({
      orders: [{ kind: "assign", ships: namesOf(miners), order: { kind: "mine", area } }],
    }));
  return miners.length > 0 ? [{ label: "Send miners", isButton: true, next }] : [];
}

function shareEntry(view: AsteroidView): Entry<Order> {
  const { rivals } = knowledgeIn(view);
  const reports = ownFleet(view).sightings.map(({ area, turn }): Entry<Order> => {
    const entries = rivals.map((house): Entry<Order> => ({ label: house, orders: [{ kind: "share", area, house }] }));
    return { label: area, description: `Seen on turn ${turn}`, next: () => ({ prompt: "With whom?", entries }) };
  });
  return {
    label: "Share a report…",
    description: "Pass what a patrol saw to another house, at once",
    next: () => ({ prompt: "Which report?", entries: reports }),
  };
}

/** The asteroid campaign's order panel: squadron, order, area, then target or stance. */
export function asteroidChoices(view: AsteroidView): PanelStep<Order> {
  const { base } = ownFleet(view);
  if (view.turn === 0 || !base) return baseStep(view, base ? "Hide your base elsewhere?" : "Hide your base where?");
  const rebuild = (): PanelStep<Order> => baseStep(view, "Build your new base where?");
  if (view.phase !== "orders") return rebuild();
  const site = { label: "New base site", description: `It is to stand in ${base.area}`, next: rebuild };
  return {
    prompt: "Orders for whom?",
    entries: [...(base.state === "lost" ? [site] : []), ...forceEntries(view), shareEntry(view), ...mineButton(view)],
  };
}
