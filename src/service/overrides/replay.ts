import { isDeepStrictEqual } from "node:util";
import { housesOf } from "../../engine/battle.ts";
import { draftOf, type World, withDraft } from "../../engine/campaign.ts";
import { type Action, type Decision, decide } from "../../engine/decide.ts";
import { sum } from "../../engine/lists.ts";
import type { DiceCup } from "../../engine/play.ts";
import type { Entry } from "../../store/overrides.ts";
import { cupOf } from "../act.ts";
import { type Binder, parseWorld } from "../binder.ts";
import { deedOf } from "./deeds.ts";

// Whether play has built on something is found out by playing it again without that thing. This needs no knowledge
// of any game. It is only ever done within a turn, and only if the same replay gives today's world from the true past.

/** One entry of the journal, played again. To the rules core, a deed outside it is an action that changes nothing. */
export interface Step {
  entry: Entry;
  action: Action;
  cup: DiceCup;
  before: World;
  /** Absent for orders that an earlier correction has made impossible. */
  decision: Decision | undefined;
}

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

export const isSame = (a: unknown, b: unknown): boolean => a === b || isDeepStrictEqual(asStored(a), asStored(b));

export const isSameStage = ({ campaign: a }: World, { campaign: b }: World): boolean =>
  a.turn === b.turn && a.phase === b.phase;

const comparable = ({ game }: Binder, world: World): World =>
  parseWorld(game, { ...world, drafts: world.campaign.houses.map((house) => draftOf(world, house)) });

const houseOf = (action: Action): string | null =>
  "house" in action ? action.house : "by" in action ? action.by : null;

const withTodaysDrafts = (binder: Binder, world: World, houses: Iterable<string>): World => ({
  ...world,
  drafts: [...houses].reduce((drafts, house) => withDraft(drafts, draftOf(binder.world, house)), world.drafts),
});

const facesIn = (entry: Entry): number => {
  const deed = deedOf(entry);
  return deed.kind === "dice" ? deed.faces.length : 0;
};

/** What really happened from `start` on, or `undefined` if these entries do not account for today's world. */
export function retrace(binder: Binder, start: World, entries: readonly Entry[]): Step[] | undefined {
  const today = cupOf(binder);
  const steps: Step[] = [];
  const kept = new Set<string>();
  let faces = Math.max(0, today.entered.length - sum(entries.map(facesIn)));
  let world = start;
  for (const entry of entries) {
    faces += facesIn(entry);
    const action = entry.action as Action;
    const cup = { ...today, entered: today.entered.slice(0, faces) };
    const result = decide(binder.game.ruleset, world, action, cup);
    if (!result.ok && action.kind !== "orders" && action.kind !== "undo") return undefined;
    const decision = result.ok ? result.value : undefined;
    if (!decision && "house" in action) kept.add(action.house);
    steps.push({ entry, action, cup, before: world, decision });
    world = decision?.world ?? world;
  }
  const end = withTodaysDrafts(binder, world, kept);
  return isSame(comparable(binder, end), comparable(binder, binder.world)) ? steps : undefined;
}

export const isByComputer = ({ seats }: Binder, { entry, action }: Step): boolean =>
  entry.userId === null && seats.some((seat) => seat.computer && seat.house === houseOf(action));

/** Whether the step would still mean what its author meant: the same turn, and the same battle or question. */
function fits({ action, before }: Step, world: World): boolean {
  const subjectIn = ({ campaign }: World): unknown => {
    if (action.kind === "answer")
      return campaign.questions.filter((q) => q.house === action.house && q.id === (action.question ?? q.id));
    const battle = "battle" in action ? campaign.battles[action.battle - 1] : undefined;
    return battle ? [battle.place, housesOf(battle)] : null;
  };
  return isSameStage(before, world) && isSame(subjectIn(before), subjectIn(world));
}

export interface Replayed {
  world: World;
  /** Each step that was taken again, with what came of it this time. */
  steps: { step: Step; decision: Decision }[];
  /** Computer houses' entries that no longer apply. They think again afterwards. */
  dropped: number[];
}

/**
 * The same steps from another start, or `undefined` if a person's step is no longer possible. Where `mayKeep` allows
 * it, sealed orders that would now be refused stay as they are, as they do after any override.
 */
export function replay(
  binder: Binder,
  start: World,
  steps: readonly Step[],
  mayKeep: (house: string) => boolean,
): Replayed | undefined {
  const replayed: Replayed = { world: start, steps: [], dropped: [] };
  const kept = new Set<string>();
  for (const step of steps) {
    const { action, before, decision: then } = step;
    const house = houseOf(action);
    const changedNothing = then !== undefined && isSame(then.world, before);
    const isFitting = fits(step, replayed.world);
    const result = isFitting || changedNothing ? decide(binder.game.ruleset, replayed.world, action, step.cup) : null;
    if (result?.ok) {
      if (result.value.snapshots.length > 0) return undefined;
      replayed.steps.push({ step, decision: result.value });
      replayed.world = result.value.world;
    } else if (isByComputer(binder, step)) replayed.dropped.push(step.entry.id);
    else if (isFitting && house && (!then || (then.world.campaign === before.campaign && mayKeep(house))))
      kept.add(house);
    else if (!changedNothing) return undefined;
  }
  return { ...replayed, world: withTodaysDrafts(binder, replayed.world, kept) };
}
