import { isDeepStrictEqual } from "node:util";
import { housesOf } from "../../engine/battle.ts";
import { draftOf, type World, withDraft } from "../../engine/campaign.ts";
import { type Action, type Decision, decide } from "../../engine/decide.ts";
import { sum } from "../../engine/lists.ts";
import type { DiceSource } from "../../engine/play.ts";
import { takesSeals } from "../../engine/turn.ts";
import type { Entry } from "../../store/overrides.ts";
import { diceSourceOf } from "../act.ts";
import { type LoadedCampaign, parseWorld } from "../loaded-campaign.ts";
import { journalActionOf } from "./journal.ts";

// Whether play has built on something is found out by playing it again without that thing. This needs no knowledge
// of any game. It is only ever done within a turn, and only if the same replay gives today's world from the true past.

/** One entry of the journal, played again. To the rules core, an action outside it changes nothing. */
export interface ReplayedEntry {
  entry: Entry;
  action: Action;
  diceSource: DiceSource;
  before: World;
  /** Absent for orders that an earlier correction has made impossible. */
  decision: Decision | undefined;
}

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

export const isSame = (a: unknown, b: unknown): boolean => a === b || isDeepStrictEqual(asStored(a), asStored(b));

export const isSameStage = ({ campaign: a }: World, { campaign: b }: World): boolean =>
  a.turn === b.turn && a.phase === b.phase;

const comparable = ({ game }: LoadedCampaign, world: World): World =>
  parseWorld(game, { ...world, drafts: world.campaign.houses.map((house) => draftOf(world, house)) });

const houseOf = (action: Action): string | null =>
  "house" in action ? action.house : "by" in action ? action.by : null;

const withTodaysDrafts = (loaded: LoadedCampaign, world: World, houses: Iterable<string>): World => ({
  ...world,
  drafts: [...houses].reduce((drafts, house) => withDraft(drafts, draftOf(loaded.world, house)), world.drafts),
});

const facesIn = (entry: Entry): number => {
  const journalAction = journalActionOf(entry);
  return journalAction.kind === "dice" ? journalAction.faces.length : 0;
};

/**
 * The entries as they count after a rewind: without those from `from` up to it, and with that turn's earlier seals
 * broken. What a rewind leaves alone stays.
 */
function withoutRewound(entries: readonly Entry[], from: number, rewind: number, turn: number): Entry[] {
  return entries.flatMap((entry, at) => {
    const action = journalActionOf(entry);
    if (at > rewind || entry.turn < turn || action.kind === "dice" || action.kind === "style") return [entry];
    if (at > from || action.kind === "unsubmit") return [];
    if (action.kind === "orders") return [{ ...entry, action: { ...action, submit: false } }];
    return at === from ? [] : [entry];
  });
}

/** What really happened from `start` on, or `undefined` if these entries do not account for today's world. */
export function retrace(loaded: LoadedCampaign, start: World, entries: readonly Entry[]): ReplayedEntry[] | undefined {
  const today = diceSourceOf(loaded);
  const steps: ReplayedEntry[] = [];
  const kept = new Set<string>();
  let faces = Math.max(0, today.entered.length - sum(entries.map(facesIn)));
  let world = start;
  for (const [at, entry] of entries.entries()) {
    faces += facesIn(entry);
    const action = entry.action as Action;
    const diceSource = { ...today, entered: today.entered.slice(0, faces) };
    const result = decide(loaded.game.ruleset, world, action, diceSource);
    if (!result.ok && action.kind !== "orders" && action.kind !== "undo") return undefined;
    const decision = result.ok ? result.value : undefined;
    const { turn } = world.campaign;
    const endsOrders = decision?.snapshots.length || (takesSeals(world) && decision?.world.campaign.phase === "over");
    if (endsOrders || journalActionOf(entry).kind === "rewind") {
      const rewind = entries.findIndex((each, i) => i >= at && isSame(each.action, { kind: "rewind", turn }));
      if (rewind >= 0) return retrace(loaded, start, withoutRewound(entries, at, rewind, turn));
    }
    if (!decision && "house" in action) kept.add(action.house);
    steps.push({ entry, action, diceSource, before: world, decision });
    world = decision?.world ?? world;
  }
  const end = withTodaysDrafts(loaded, world, kept);
  return isSame(comparable(loaded, end), comparable(loaded, loaded.world)) ? steps : undefined;
}

export const isByComputer = ({ seats }: LoadedCampaign, { entry, action }: ReplayedEntry): boolean =>
  entry.userId === null && seats.some((seat) => seat.computer && seat.house === houseOf(action));

/** Whether the step would still mean what its author meant: the same turn, and the same battle or question. */
function fits({ action, before }: ReplayedEntry, world: World): boolean {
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
  steps: { step: ReplayedEntry; decision: Decision }[];
  /** Computer houses' entries that no longer apply. They think again afterwards. */
  dropped: number[];
}

/**
 * The same steps from another start, or `undefined` if a person's step is no longer possible. Where `mayKeep` allows
 * it, sealed orders that would now be refused stay as they are, as they do after any override.
 */
export function replay(
  loaded: LoadedCampaign,
  start: World,
  steps: readonly ReplayedEntry[],
  mayKeep: (house: string) => boolean,
): Replayed | undefined {
  const replayed: Replayed = { world: start, steps: [], dropped: [] };
  const kept = new Set<string>();
  for (const step of steps) {
    const { action, before, decision: then } = step;
    const house = houseOf(action);
    const changedNothing = then !== undefined && isSame(then.world, before);
    const isFitting = fits(step, replayed.world);
    const result =
      isFitting || changedNothing ? decide(loaded.game.ruleset, replayed.world, action, step.diceSource) : null;
    if (result?.ok) {
      if (result.value.snapshots.length > 0) return undefined;
      replayed.steps.push({ step, decision: result.value });
      replayed.world = result.value.world;
    } else if (isByComputer(loaded, step)) replayed.dropped.push(step.entry.id);
    else if (isFitting && house && (!then || (then.world.campaign === before.campaign && mayKeep(house))))
      kept.add(house);
    else if (!changedNothing) return undefined;
  }
  return { ...replayed, world: withTodaysDrafts(loaded, replayed.world, kept) };
}
