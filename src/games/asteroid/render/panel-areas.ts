import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { capital, count } from "../../../render/text.ts";
import { ownFleet } from "../rules/knowledge.ts";
import { AREAS, type Area, distance, ringOf } from "../rules/map.ts";
import type { Order } from "../rules/order.ts";
import { ORE_DIE } from "../rules/tables.ts";
import type { AsteroidView } from "../rules/types.ts";

/** What this seat knows of its rivals in an area: their bases, and what the last reveal showed them doing. */
export function rivalsIn(view: AsteroidView, area: Area): { house: string; news: string }[] {
  const { house: own, finds } = ownFleet(view);
  const { reveal, merchant } = view.game;
  const bases = new Set(finds.filter((find) => find.area === area && !find.gone).map(({ house }) => house));
  if (merchant?.area === area) bases.add(merchant.house);
  const seen = (reveal?.houses ?? []).flatMap(({ house, moves }) => {
    const verbs = moves.filter((move) => move.area === area).map(({ verb }) => verb);
    return verbs.length > 0 ? [{ house, news: `${house} seen: ${verbs.join("/")}` }] : [];
  });
  return [...[...bases].map((house) => ({ house, news: `${house}'s base` })), ...seen].filter(
    ({ house }) => house !== own,
  );
}

function terrainOf(view: AsteroidView, area: Area): string | false {
  if (ringOf(area) !== "A") return ringOf(area) === "I" && "1D4 damage a turn";
  const known = view.game.richness.find((each) => each.area === area)?.richness;
  return known ? `${capital(known)}: D${ORE_DIE[known]} ore` : "Not yet mined";
}

function aboutArea(view: AsteroidView, area: Area, origins: readonly Area[]): string {
  const { base } = ownFleet(view);
  const steps = Math.max(...origins.map((from) => distance(from, area)));
  const parts = [
    terrainOf(view, area),
    origins.length > 0 && (steps === 0 ? "here" : `${count(steps, "area")} away`),
    base?.area === area && (base.state === "lost" ? "your new site" : "your base"),
    ...rivalsIn(view, area).map(({ news }) => news),
  ];
  return capital(parts.filter(Boolean).join(" · "));
}

const RING_ORDER = ["A", "E", "I"];

export type AreaChoice = Pick<Entry<Order>, "orders" | "next">;

/** Every area, as seen from `origins`. Those that are `notable` come first. */
export function areaStep(
  view: AsteroidView,
  prompt: string,
  origins: readonly Area[],
  outcomeAt: (area: Area) => AreaChoice,
  notable: (area: Area) => boolean = () => false,
): PanelStep<Order> {
  const rank = (area: Area): number => (notable(area) ? -1 : RING_ORDER.indexOf(ringOf(area)));
  const entries = AREAS.toSorted((a, b) => rank(a) - rank(b)).map((area) => ({
    label: area,
    description: aboutArea(view, area, origins),
    ...outcomeAt(area),
  }));
  return { prompt, entries };
}
