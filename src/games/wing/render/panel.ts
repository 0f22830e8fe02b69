import type { Deal } from "../../../engine/deals.ts";
import { groupBy } from "../../../engine/lists.ts";
import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { shipsStep } from "../../../render/panels/ships-step.ts";
import { capital, code, count, shipRuns } from "../../../render/text.ts";
import { INSTALLATIONS } from "../rules/figures.ts";
import { type Hex, nearest } from "../rules/hex.ts";
import { ownWing } from "../rules/known.ts";
import { labeller } from "../rules/names.ts";
import { formatDuty, HOLD, type JourneyKind, type Mission, type Order, STANCES, type Stance } from "../rules/order.ts";
import { incomeOf } from "../rules/sites.ts";
import type { Site } from "../rules/state.ts";
import { tablesOf } from "../rules/tables.ts";
import type { OwnWing, WingView } from "../rules/types.ts";
import { isWhole } from "../rules/upkeep.ts";
import { isAtCarrier, isFlying, isHostile, isPlaced, namesOf, type Placed, statusOf } from "../rules/wing.ts";
import { HexPicker, type Lead } from "./panel-hexes.ts";
import { crewStep, luckStep, regroupStep } from "./panel-ships.ts";
import { diplomacyStep, factionStep, shopStep } from "./panel-supplies.ts";
import { unitWord } from "./words.ts";

const STANCE_HINT = "Fight: play any battle at the table. Auto: have it calculated. Retreat: try to get away.";

/** They have buttons as well, which take one press less than a menu. */
const COMMON: readonly JourneyKind[] = ["scout", "capture", "move", "attack"];

const JOURNEY_NOTES: Record<JourneyKind, string> = {
  move: "Fly to a hex",
  scout: "Fly with longer sensors",
  capture: "Take a system or terrain",
  attack: "Seek battle, and shoot down satellites",
  sneak: "Try to pass unseen",
  purge: "Destroy a clutchworld",
  fetch: "Collect goods from a depot",
  jump: "Go through a wormhole",
};

function withStance(ships: readonly Placed[], mission: Mission): Lead {
  const give = (stance: Stance): Order[] => [{ kind: "assign", ships: namesOf(ships), mission, stance }];
  const entries = STANCES.map((stance) => ({ label: capital(stance), isButton: true, orders: give(stance) }));
  return { orders: give("fight"), next: () => ({ prompt: "If they meet a hostile?", hint: STANCE_HINT, entries }) };
}

/** The hexes that an order is likely to mean, and whether it can mean no others. */
function targetsOf(wing: OwnWing, kind: JourneyKind): [Hex[], boolean] {
  const charted = (isMeant: (site: Site) => boolean): Hex[] => wing.chart.filter(isMeant).map(({ hex }) => hex);
  const hostiles = wing.contacts.filter(({ house }) => isHostile(wing, house)).map(({ hex }) => hex);
  const goods = [...wing.crates.map(({ hex }) => hex), ...wing.roster.purchases.map(({ depot }) => depot)];
  if (kind === "capture")
    return [charted((site) => incomeOf(site) > 0 && (!site.owner || isHostile(wing, site.owner))), false];
  if (kind === "attack") return [[...hostiles, ...charted(({ kind: found }) => found === "clutchworld")], false];
  if (kind === "purge") return [charted(({ kind: found }) => found === "clutchworld"), true];
  if (kind === "jump") return [charted(({ wormhole }) => wormhole !== null), true];
  if (kind === "fetch") return [goods, true];
  const friends = wing.ships.filter(isFlying).map(({ hex }) => hex);
  return [[...wing.missions.flatMap(({ hex }) => hex ?? []), ...charted(({ depot }) => depot), ...friends], false];
}

/** The nearest system or terrain that nobody holds, and that no other force has been sent to take. */
function captureButton(wing: OwnWing, ships: readonly Placed[]): Entry<Order>[] {
  const sought = wing.roster.sorties.flatMap(({ ships: sent, duty: { mission } }) =>
    mission.kind === "capture" && !ships.some(({ name }) => sent.includes(name)) ? mission.hex : [],
  );
  const free = wing.chart.filter((site) => !site.owner && incomeOf(site) > 0 && !sought.includes(site.hex));
  const hex = ships[0] && nearest(ships[0].hex, free, (site) => site.hex)?.hex;
  if (!hex) return [];
  const lead = withStance(ships, { kind: "capture", hex, via: [], careful: false });
  return [{ label: `Capture ${hex}`, isButton: true, ...lead }];
}

function orderStep(wing: OwnWing, ships: readonly Placed[]): PanelStep<Order> {
  const journey = (kind: JourneyKind, label: string, description: string, careful = false): Entry<Order> => {
    const lead = (hex: Hex): Lead => withStance(ships, { kind, hex, via: [], careful });
    const [likely, isOnly] = targetsOf(wing, kind);
    const hexes = careful ? wing.chart.filter(({ wormhole }) => wormhole === "unstable").map(({ hex }) => hex) : likely;
    const next = (): PanelStep<Order> => {
      const example = `${labeller(wing)(ships)[0]}: ${kind} A14-2.3 via A14-1.1`;
      return {
        ...new HexPicker(wing, ships[0]?.hex ?? null, `${label} where?`, lead).among(hexes, isOnly),
        hint: `For waypoints, or a way through a wormhole, type such as ${code(example)}.`,
      };
    };
    return { label, description, next };
  };
  const deployments = INSTALLATIONS.map((what) => ({
    label: `Deploy ${unitWord(what)}`,
    description: `Here; ${wing.stores[what]} in store`,
    ...withStance(ships, { kind: "deploy", what, hex: null }),
  }));
  const when = (isUseful: boolean, label: string, description: string, kind: "repair" | "rejoin"): Entry<Order>[] =>
    isUseful ? [{ label, description, ...withStance(ships, { kind }) }] : [];
  return {
    prompt: "What shall they do?",
    entries: [
      ...Object.entries(JOURNEY_NOTES).map(([kind, note]) => journey(kind as JourneyKind, capital(kind), note)),
      journey("jump", "Jump carefully", "Spend 3 LY/D on an unstable wormhole", true),
      { label: "Hold", description: "Stay where they are", ...withStance(ships, HOLD) },
      ...when(!ships.every(isWhole), "Repair", "At the carrier, from its RP", "repair"),
      ...when(!ships.every((ship) => isAtCarrier(wing, ship)), "Rejoin", "Make for the carrier", "rejoin"),
      ...deployments,
      ...captureButton(wing, ships),
      ...COMMON.map((kind) => ({ ...journey(kind, capital(kind), JOURNEY_NOTES[kind]), isButton: true })),
    ],
  };
}

function forceEntries(wing: OwnWing): Entry<Order>[] {
  const free = wing.ships.filter(({ held }) => !held);
  const flying = free.filter(isFlying);
  const doing = new Map(
    wing.roster.sorties.flatMap(({ ships, duty, source }) =>
      ships.map((ship) => [ship, source === "idle" ? "no order" : formatDuty(duty)]),
    ),
  );
  const entry = (label: string, ships: readonly Placed[]): Entry<Order> => {
    const distinct = (say: (ship: Placed) => string): string => [...new Set(ships.map(say))].join(", ");
    return {
      label,
      description: `${count(ships.length, "ship")} in ${distinct(({ hex }) => hex)} · ${distinct(({ name }) => doing.get(name) ?? "no order")}`,
      orders: [{ kind: "assign", ships: namesOf(ships), mission: HOLD, stance: "fight" }],
      next: () => orderStep(wing, ships),
    };
  };
  const groups = groupBy(flying, ({ squadron }) => squadron).flatMap((squadron) => {
    const { squadron: name } = squadron[0];
    const aboard = squadron.filter((ship) => isAtCarrier(wing, ship));
    const elements = groupBy(squadron, ({ element }) => element).filter(([{ element }]) => element !== name);
    return [
      entry(`${name} (whole squadron)`, squadron),
      ...(aboard.length > 1 && aboard.length < squadron.length
        ? [entry(`${name} (those at the carrier)`, aboard)]
        : []),
      ...elements.map((members) => entry(members[0].element, members)),
    ];
  });
  const wrecks = free.filter(isPlaced).filter((ship) => statusOf(ship) === "reserve" && !isWhole(ship));
  const mend: Order = { kind: "assign", ships: namesOf(wrecks), mission: { kind: "repair" }, stance: "fight" };
  return [
    ...groups,
    { label: "Single ships…", description: "Split an element, or mix several", next: () => shipsStep(flying, entry) },
    ...(wrecks.length > 0
      ? [{ label: "Repair the reserve", description: shipRuns(namesOf(wrecks)), orders: [mend] }]
      : []),
  ];
}

/** The hex campaign's order panel: force, order, hex, then stance. */
export function wingChoices(view: WingView): PanelStep<Order | Deal> {
  const wing = ownWing(view);
  const shop = {
    label: "Buy…",
    description: "Replenishment Points and other supplies",
    next: () => shopStep(view, wing),
  };
  const crews = { label: "Crew a ship in reserve…", next: () => crewStep(wing) };
  const regroup = { label: "Regroup…", description: "Form an element, or join another", next: () => regroupStep(wing) };
  if (view.turn > 0) {
    const diplomacy = { label: "Peace or war…", next: () => diplomacyStep(view, wing) };
    return { prompt: "Orders for whom?", entries: [...forceEntries(wing), shop, crews, regroup, diplomacy] };
  }
  const place = (): PanelStep<Order> =>
    new HexPicker(wing, null, "Hide your capital where?", (hex) => ({ orders: [{ kind: "capital", hex }] })).anywhere();
  if (!wing.capital) return place();
  return {
    prompt: "Anything more before the start?",
    hint: "To style your wing, send me `name Iron Wolves`, `motto First in` or `colour teal`.",
    entries: [
      shop,
      { label: "Buy Luck…", description: "Only before the start", next: () => luckStep(wing, tablesOf(view)) },
      { label: "Faction…", next: factionStep },
      crews,
      regroup,
      { label: "Move the capital…", next: place },
    ],
  };
}
