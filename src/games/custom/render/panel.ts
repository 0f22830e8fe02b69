import { balanceOf } from "../../../engine/ledger.ts";
import { byName, lookAlike } from "../../../engine/names.ts";
import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { capital, count, figure, shipRuns } from "../../../render/text.ts";
import { distancesFrom, neighboursOf } from "../rules/board.ts";
import { canClaim } from "../rules/claiming.ts";
import { freeHomes } from "../rules/homes.ts";
import { pointsOf, RESERVE, unitsIn } from "../rules/house.ts";
import { type Knowledge, knowledgeIn, ownHoldings } from "../rules/knowledge.ts";
import { numberedNames } from "../rules/names.ts";
import type { Order, Task } from "../rules/order.ts";
import { type Ware, waresOn } from "../rules/orders/build.ts";
import { formed } from "../rules/plan.ts";
import { averageIncome } from "../rules/turn/payday.ts";
import type { CustomView, OwnForce, Plan } from "../rules/types.ts";

type Step = PanelStep<Order>;

const NEAREST = 100;
/** A control's id has room for the picks of this many stops on the largest map. */
const MOST_STOPS = 4;
const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];
const FORCE_NAMES = ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"];

const wordsOf = ({ ground }: Knowledge): Plan["words"] => ground.board.edition.words;

function aboutPlace(known: Knowledge, place: string, ...first: string[]): string {
  const { ground, sighted, house } = known;
  const [owner, guard, income, score] = [
    ground.ownerOf(place),
    ground.guardOf(place),
    averageIncome(ground, place),
    ground.scoreOf(place),
  ];
  const rivals = new Set(
    sighted.filter((force) => force.place === place && force.house !== house).map((force) => force.house),
  );
  return [
    ...first,
    owner && (owner === house ? "yours" : `${owner}'s`),
    rivals.size > 0 && `${[...rivals].join(", ")} there`,
    ground.prospectsOf(place).length > 0 && "unexplored",
    guard > 0 && `guard ${figure(guard)}`,
    score !== 0 && `score ${score}`,
    income !== 0 && `${figure(Math.round(income))} ${wordsOf(known).money}`,
    ...ground.featureNames(place),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Every place that links lead to: the nearest first, and the far ones by name, to be found by their page. */
function placesFrom(
  known: Knowledge,
  from: string,
  entryOf: (place: string) => Omit<Entry<Order>, "label">,
): Entry<Order>[] {
  const all = [...distancesFrom(known.ground.board, [from])].slice(1);
  const far = all.slice(NEAREST).sort(([a], [b]) => byName(a, b));
  return [...all.slice(0, NEAREST), ...far].map(([place, links]) => ({
    ...entryOf(place),
    label: place,
    // Only one page of them is shown.
    get description() {
      return aboutPlace(known, place, count(links, "link"));
    },
  }));
}

/** `via` are the stops that have been picked so far. */
function moveStep(
  known: Knowledge,
  start: string,
  give: (task: Task) => Order[],
  evade: boolean,
  via: string[] = [],
): Step {
  const from = via.at(-1) ?? start;
  const moveTo = (to: string): Order[] => give({ kind: "move", to, via, evade });
  const stopStep = (): Step => ({
    prompt: "By way of where?",
    entries: placesFrom(known, from, (stop) => ({
      orders: moveTo(stop),
      next: () => moveStep(known, start, give, evade, [...via, stop]),
    })),
  });
  const stop: Entry<Order> = { label: "Via…", isButton: true, orders: moveTo(from), next: stopStep };
  return {
    prompt: via.length === 0 ? "Move where?" : "And then where?",
    entries: [...(via.length < MOST_STOPS ? [stop] : []), ...placesFrom(known, from, (to) => ({ orders: moveTo(to) }))],
  };
}

function freshName({ forces, units }: Knowledge): string {
  const taken = [...forces, ...units];
  const free = FORCE_NAMES.find((each) => !taken.some(({ name }) => lookAlike(name, each)));
  return free ?? numberedNames("Detachment", taken, 1).join();
}

/** Tick the units, then pick a force that stands there or a new one. */
function formStep(known: Knowledge, { name, place }: OwnForce): Step {
  const words = wordsOf(known);
  const fresh = freshName(known);
  const others = known.forces
    .filter((force) => force.place === place && force.name !== name)
    .map((force) => force.name);
  const entryFor = (label: string, units: string[]): Entry<Order> => ({
    label,
    next: () => ({
      prompt: `Into which ${words.force.one}?`,
      entries: [...others, fresh].map((force) => ({
        label: force === fresh ? `New: ${force}` : force,
        orders: [{ kind: "form", units, force }],
      })),
    }),
  });
  const units = unitsIn(known, name).map((unit) => unit.name);
  return {
    prompt: `Which ${words.unit.many}? Tick one or more`,
    entries: units.map((unit) => entryFor(unit, [unit])),
    together(indexes) {
      const ticked = indexes.flatMap((index) => units[index] ?? []);
      return entryFor(shipRuns(ticked), ticked);
    },
  };
}

function forceStep(known: Knowledge, force: OwnForce, place: string): Step {
  const { rules, ground, house } = known;
  const words = wordsOf(known);
  const give = (task: Task): Order[] => [{ kind: "assign", forces: [force.name], task }];
  const hold = give({ kind: "hold", evade: false });
  const offered = (isOffered: boolean, entry: Entry<Order>): Entry<Order>[] => (isOffered ? [entry] : []);
  const isDamaged = unitsIn(known, force.name).some(({ damage }) => damage > 0);
  const until = rules.razing === "permanent" ? "for good" : "until it is recovered";
  const razing: Step = {
    prompt: `Raze ${place} ${until}?`,
    entries: [{ label: `Yes, raze ${place}`, orders: give({ kind: "raze" }) }],
  };
  return {
    prompt: "What is it to do?",
    entries: [
      { label: "Move", orders: hold, next: () => moveStep(known, place, give, false) },
      {
        label: "Move, and evade",
        description: "Try to slip away from any enemy",
        orders: hold,
        next: () => moveStep(known, place, give, true),
      },
      { label: "Hold", orders: hold },
      { label: "Hold, and evade", orders: give({ kind: "hold", evade: true }) },
      ...offered(
        rules.control === "claim" &&
          ground.ownerOf(place) !== house &&
          canClaim(ground.board, unitsIn(known, force.name)),
        {
          label: "Claim",
          description: `Take this ${words.place.one}`,
          orders: give({ kind: "claim" }),
        },
      ),
      ...offered(!force.isFortified, {
        label: "Fortify",
        description: "Lasts until it moves or loses",
        orders: give({ kind: "fortify" }),
      }),
      ...offered(isDamaged, { label: "Repair", description: "Mends all damage", orders: give({ kind: "repair" }) }),
      ...offered(!ground.isRazed(place), {
        label: "Raze",
        description: `Its features, income and score go ${until}`,
        next: () => razing,
      }),
      { label: "Recover", description: "Undoes the razing", orders: give({ kind: "recover" }) },
      ...offered(rules.forces === "units", { label: "Split or join", next: () => formStep(known, force) }),
    ],
  };
}

function wareEntry(known: Knowledge, { tasks }: Plan, { what, name, price, turns }: Ware): Entry<Order> {
  const words = wordsOf(known);
  const { ground, rules, house } = known;
  const build = (place: string, many = 1, into: string | null = null): Order[] => [
    { kind: "build", name, count: many, place, into },
  ];
  const intoStep = (place: string, many: number): Step => ({
    prompt: `Into which ${words.force.one}?`,
    entries: [
      { label: RESERVE, orders: build(place, many) },
      ...tasks
        .filter((task) => task.force !== RESERVE && (task.place === place || task.path.at(-1) === place))
        .map(({ force }) => ({
          label: force,
          description: "If it is there by then",
          orders: build(place, many, force),
        })),
      { label: `New: ${freshName(known)}`, orders: build(place, many, freshName(known)) },
    ],
  });
  const countStep = (place: string): Step => ({
    prompt: "How many?",
    entries: COUNTS.map((many) => ({
      label: `${many} ${name}`,
      description: `${figure(many * price)} ${words.money}`,
      orders: build(place, many),
      next: () => intoStep(place, many),
    })),
  });
  const canBuild = (place: string): boolean =>
    what === "feature" || rules.build_at === null || ground.featureNames(place).includes(rules.build_at);
  return {
    label: name,
    description: `${figure(price)} ${words.money}${turns > 1 ? `, takes ${turns} turns` : ""}`,
    next: () => ({
      prompt: "Build where?",
      entries: ground
        .placesOf(house)
        .filter(canBuild)
        .map((place) => ({
          label: place,
          orders: build(place),
          ...(what === "unit" && { next: () => countStep(place) }),
        })),
    }),
  };
}

function attackStep(known: Knowledge): Step {
  const { ground, house } = known;
  const linked = new Set(ground.placesOf(house).flatMap((place) => neighboursOf(ground.board, place)));
  const targets = [...linked].filter((place) => ground.ownerOf(place) !== house);
  return {
    prompt: "Attack where?",
    entries: targets.map((place) => ({
      label: place,
      description: aboutPlace(known, place) || undefined,
      orders: [{ kind: "attack", place }],
    })),
  };
}

const takeBackStep = ({ purchases, attacks }: Plan): Step => ({
  prompt: "Take back what?",
  entries: [
    ...attacks.map(
      ({ to }): Entry<Order> => ({ label: `The attack on ${to}`, orders: [{ kind: "call-off", place: to }] }),
    ),
    ...purchases.map(
      ({ name, count: many, place, into }): Entry<Order> => ({
        label: `${many} ${name} at ${place}`,
        description: into === null ? undefined : `For ${into}`,
        orders: [
          { kind: "build", name, count: 0, place, into },
          // With no `into`, that takes back those for every force, so the others are given again.
          ...purchases
            .filter((other) => into === null && other.into !== null && other.name === name && other.place === place)
            .map(({ count, into }): Order => ({ kind: "build", name, count, place, into, isTotal: true })),
        ],
      }),
    ),
  ],
});

function homeStep(view: CustomView, known: Knowledge): Step {
  const taken = view.game.standings.map(({ name, home }) => (name === known.house ? null : home));
  return {
    prompt: "Where is your home?",
    entries: freeHomes(known.ground.board, taken).map((place) => ({
      label: place,
      description: aboutPlace(known, place) || undefined,
      orders: [{ kind: "home", place }],
    })),
  };
}

export function customChoices(view: CustomView): Step {
  const { plan } = ownHoldings(view);
  const known = formed(knowledgeIn(view), plan.forms);
  if (plan.home !== undefined) return homeStep(view, known);
  const { rules, ground } = known;
  const words = wordsOf(known);
  const forces = known.forces.flatMap((force): Entry<Order>[] => {
    const { name, place, heldBy } = force;
    if (place === null || heldBy !== null) return [];
    const points = rules.forces === "units" ? ` · ${count(pointsOf(unitsIn(known, name)), "point")}` : "";
    return [
      {
        label: name,
        description: `${capital(words.force.one)} in ${place}${points}`,
        next: () => forceStep(known, force, place),
      },
    ];
  });
  const wares = (): Step => ({
    prompt: "Build what?",
    entries: waresOn(ground.board, rules).map((ware) => wareEntry(known, plan, ware)),
  });
  return {
    prompt: "What next?",
    hint: "For anything that the rules leave to the referee, type `note` and your words.",
    entries: [
      ...forces,
      ...(rules.forces === "none" ? [{ label: "Attack", next: () => attackStep(known) }] : []),
      {
        label: "Build",
        description: `${figure(balanceOf(known.money) - plan.spent)} ${words.money} left`,
        next: wares,
      },
      { label: "Take back", description: "A purchase or an attack", next: () => takeBackStep(plan) },
    ],
  };
}
