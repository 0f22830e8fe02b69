import { groupBy } from "../../../engine/lists.ts";
import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { isActive, isDamaged, namesOf } from "../rules/house.ts";
import { knowledgeIn, ownFleet } from "../rules/knowledge.ts";
import type { Area } from "../rules/map.ts";
import {
  ALLY_CHARGES,
  HOLD,
  type Order,
  type OrderKind,
  type ShipOrder,
  TARGETS,
  type Target,
} from "../rules/order.ts";
import type { Ship } from "../rules/state.ts";
import { MERCHANT_PRICE, SCOUTING } from "../rules/tables.ts";
import type { AsteroidView } from "../rules/types.ts";
import { type AreaChoice, areaStep, rivalsIn } from "./panel-areas.ts";

/** The ships that are being given an order. */
interface Party {
  view: AsteroidView;
  ships: readonly Ship[];
  give(order: ShipOrder): AreaChoice;
  where(
    prompt: string,
    outcomeAt: (area: Area) => AreaChoice,
    notable?: (area: Area) => boolean,
  ): () => PanelStep<Order>;
}

const ask =
  (prompt: string, entries: () => Entry<Order>[]): (() => PanelStep<Order>) =>
  () => ({ prompt, entries: entries() });

function protect({ view, ships, give }: Party): Entry<Order> {
  const own = new Set(namesOf(ships));
  const others = ownFleet(view).ships.filter((ship) => isActive(ship) && !own.has(ship.name));
  const entry = (label: string, charge = label): Entry<Order> => {
    const order = (intercept: boolean): AreaChoice => give({ kind: "protect", charge, intercept });
    const next = ask("And if a patrol comes?", () => [
      { label: "Screen only", description: "Fight attackers; let patrols look", ...order(false) },
      { label: "Intercept", description: "Also fight patrols before they see anything", ...order(true) },
    ]);
    return { label, ...order(false), next };
  };
  const next = ask("Protect what?", () => [
    entry("Your base", "base"),
    ...groupBy(others, ({ squadron }) => squadron).map(([{ squadron }]) => entry(squadron)),
    { label: "One ship…", next: ask("Protect which ship?", () => others.map(({ name }) => entry(name))) },
  ]);
  return { label: "Protect", description: "Follow a squadron or guard the base; attackers meet you first", next };
}

function protectAlly({ view, give }: Party): Entry<Order> {
  const next = ask("Protect what?", () =>
    knowledgeIn(view).allies.flatMap((house) =>
      ALLY_CHARGES.map((charge) => ({
        label: `${house}'s ${charge}`,
        ...give({ kind: "protect-ally", house, charge }),
      })),
    ),
  );
  return { label: "Protect an ally", description: "Go to them if the reveal shows them within reach; else hold", next };
}

function patrol({ view, ships, give, where }: Party): Entry<Order> {
  const { rivals } = knowledgeIn(view);
  const at = (area: Area): AreaChoice => {
    const order = (engage: boolean, quarry: string | null = null): AreaChoice =>
      give({ kind: "patrol", area, engage, quarry });
    const next = ask("And if it finds someone?", () => [
      { label: "Only look", description: "Report what is there, to you alone", ...order(false) },
      { label: "Engage", description: "Attack whoever it finds", ...order(true) },
      ...(rivals.length > 1 ? rivals : []).map((house) => ({ label: `Engage only ${house}`, ...order(true, house) })),
    ]);
    return { ...order(false), next };
  };
  const chance = `${Math.min(ships.length, SCOUTING.die)} in ${SCOUTING.die}`;
  return {
    label: "Patrol",
    description: `Look for squadrons and bases; by themselves these ships succeed ${chance}`,
    next: where("Patrol where?", at),
  };
}

const TARGET_WORDS: Record<Target, { label: string; description: string }> = {
  any: { label: "Any ships", description: "Whatever it has in the area" },
  base: { label: "Its base", description: "It falls if it is there and you win" },
  miners: { label: "Its miners", description: "If you win, they mine nothing this turn" },
  transport: { label: "Its transport", description: "And the base, if that is aboard" },
  repair: { label: "Ships under repair", description: "They start the battle dead in space" },
};

function attack({ view, give, where }: Party): Entry<Order> {
  const { rivals: others, allies } = knowledgeIn(view);
  const rivals = others.filter((house) => !allies.includes(house));
  const against = (area: Area, house: string): AreaChoice => {
    const order = (target: Target): AreaChoice => give({ kind: "attack", area, house, target });
    const targets = (): Entry<Order>[] => TARGETS.map((target) => ({ ...TARGET_WORDS[target], ...order(target) }));
    return { ...order("any"), next: ask(`Attack what of ${house}'s?`, targets) };
  };
  const at = (area: Area): AreaChoice => {
    const first = against(area, rivals[0] ?? "");
    if (rivals.length === 1) return first;
    const houses = (): Entry<Order>[] =>
      rivals.map((house) => {
        const news = rivalsIn(view, area).flatMap((each) => (each.house === house ? [each.news] : []));
        return { label: house, description: news.join(" · "), ...against(area, house) };
      });
    return { ...first, next: ask("Attack which house?", houses) };
  };
  return {
    label: "Attack",
    description: "Fight a rival; if the target is not there, search the area instead",
    next: where("Attack where?", at, (area) => rivalsIn(view, area).length > 0),
  };
}

function repairs({ view, ships, give, where }: Party): Record<"repair" | "buy-repair", Entry<Order>[]> {
  // Whole ships may sit in dock, but gain nothing by it.
  if (!ships.some(isDamaged)) return { repair: [], "buy-repair": [] };
  const { merchant } = view.game;
  const buying = (house: string): Entry<Order> => ({
    label: `Repair at ${house}`,
    description: `Made whole at once, for ${MERCHANT_PRICE} ore a ship`,
    ...give({ kind: "buy-repair", merchant: house }),
  });
  const next = where("Repair where?", (at) => give({ kind: "repair", at }));
  return {
    repair: [{ label: "Repair", description: "1D10 a ship, at your base or beside your transport", next }],
    "buy-repair": merchant ? [buying(merchant.house)] : [],
  };
}

export function orderStep(view: AsteroidView, ships: readonly Ship[]): PanelStep<Order> {
  const names = namesOf(ships);
  const origins = [...new Set(ships.flatMap(({ area }) => area ?? []))];
  const give: Party["give"] = (order) => ({ orders: [{ kind: "assign", ships: names, order }] });
  const where: Party["where"] = (prompt, outcomeAt, notable) => () =>
    areaStep(view, prompt, origins, outcomeAt, notable);
  const party = { view, ships, give, where };
  const toArea = (kind: "mine" | "move" | "change-base" | "move-in", prompt: string): AreaChoice => ({
    next: where(prompt, (area) => give({ kind, area })),
  });
  const home = give({ kind: "move-in", area: null });
  const leave = give({ kind: "move-out" });
  const entries: Record<OrderKind, Entry<Order> | Entry<Order>[]> = {
    mine: { label: "Mine", description: "Dig for ore in the asteroid field", ...toArea("mine", "Mine where?") },
    protect: protect(party),
    "protect-ally": protectAlly(party),
    patrol: patrol(party),
    attack: attack(party),
    ...repairs(party),
    move: { label: "Move", description: "Go to an area, and wait there", ...toArea("move", "Move where?") },
    "move-in": [
      { label: "Move in", description: "Come back to your base, repaired", ...home },
      { label: "Move in elsewhere", ...home, ...toArea("move-in", "Arrive where?") },
    ],
    hold: { label: "Hold", description: origins.length > 0 ? "Stay put" : "Stay away", ...give(HOLD) },
    "change-base": {
      label: "Change base",
      description: "Three turns, with the base aboard",
      ...toArea("change-base", "Take the base where?"),
    },
    "move-out": { label: "Move out", description: "Leave the system, to rest and be repaired", ...leave },
  };
  return { prompt: "Which order?", entries: Object.values(entries).flat() };
}
