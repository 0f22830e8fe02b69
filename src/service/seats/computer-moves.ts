import { awaited, type Battle, isSettled, seatsLeft } from "../../engine/battle.ts";
import { draftOf, type World } from "../../engine/campaign.ts";
import type { Computer } from "../../engine/computer.ts";
import { type Action, type Decision, decide } from "../../engine/decide.ts";
import { type Dice, sealedFace } from "../../engine/dice.ts";
import { type Tallies, tally } from "../../engine/lists.ts";
import { amendDraft } from "../../engine/orders.ts";
import { hasDiplomacy, offersTo } from "../../engine/pacts.ts";
import type { DiceSource } from "../../engine/play.ts";
import { attempt } from "../../engine/refusal.ts";
import { takesSeals } from "../../engine/turn.ts";
import { seat, type View } from "../../engine/view.ts";
import { log, traceOf } from "../../platform/log.ts";
import { type LoadedCampaign, viewFor } from "../loaded-campaign.ts";

export interface Move {
  action: Action;
  decision: Decision;
}

/** Turns that computers play on for while every person's house has nothing to order, as when its fleet is away. */
const MOST_TURNS_UNATTENDED = 3;
/** No game comes near it. It is there for one whose computer is asked the same thing for ever. */
const MOST_MOVES = 2000;

/** From the campaign's secret, so that a rewind meets the same choices, but none of the campaign's rolls. */
function privateDiceOf(secret: string, turn: number, house: string): Dice {
  const rolled: Tallies = [];
  const face = (name: string, sides: number): number =>
    sealedFace(secret, turn, JSON.stringify(["whim", house, name]), tally(rolled, name), sides);
  return { roll: (name, sides) => ({ sides, face: face(name, sides), entered: false }) };
}

/** Works out, and does not save, all that a campaign's computer houses do until it waits for somebody else. */
class ComputerTurn {
  readonly moves: Move[] = [];
  private readonly loaded: LoadedCampaign;
  private readonly computer: Computer;
  private readonly diceSource: DiceSource;
  private readonly houses: string[];
  private readonly planned = new Set<string>();
  private world: World;
  private turnsLeft: number;

  constructor(loaded: LoadedCampaign, computer: Computer, diceSource: DiceSource) {
    this.loaded = loaded;
    this.computer = computer;
    this.diceSource = diceSource;
    this.world = loaded.world;
    this.houses = loaded.world.campaign.houses.filter((house) =>
      loaded.seats.some((s) => s.computer && s.house === house),
    );
    this.turnsLeft = loaded.seats.some(({ userId }) => userId !== null) ? MOST_TURNS_UNATTENDED : 0;
  }

  /** Throws away orders that the rules would now refuse, so that they are planned again. */
  rethink(houses = this.houses): void {
    const { ruleset } = this.loaded.game;
    for (const house of takesSeals(this.world) ? houses : []) {
      const { orders } = draftOf(this.world, house);
      const isBroken =
        orders.length > 0 && !attempt(() => amendDraft(ruleset, this.viewOf(house), house, [], orders)).ok;
      if (isBroken) this.try(() => ({ kind: "clear", house }));
    }
  }

  playOn(): void {
    const acts = (house: string): boolean =>
      this.answers(house) || this.answersOffer(house) || this.fights(house) || this.orders(house);
    while (this.moves.length < MOST_MOVES && this.world.campaign.phase !== "over" && this.houses.some(acts));
  }

  private viewOf(house: string): View {
    return viewFor(this.loaded, seat(house), this.world);
  }

  /** Neither a refusal nor a fault in a computer may fail the action of the person who made it due. */
  private try(choose: () => Action): boolean {
    try {
      const action = choose();
      const result = decide(this.loaded.game.ruleset, this.world, action, this.diceSource);
      if (!result.ok) return false;
      this.moves.push({ action, decision: result.value });
      this.world = result.value.world;
      return true;
    } catch (error) {
      log.error({ campaign: this.loaded.id, ...traceOf(error) }, "a computer house failed");
      return false;
    }
  }

  private answers(house: string): boolean {
    const question = this.world.campaign.questions.find((each) => each.house === house);
    if (!question) return false;
    const say = (option: string): Action => ({ kind: "answer", house, option, question: question.id });
    return (
      this.try(() => say(this.computer.answer(this.viewOf(house), question))) || this.try(() => say(question.fallback))
    );
  }

  private answersOffer(house: string): boolean {
    const [other] = offersTo(this.world.campaign, house);
    if (other === undefined) return false;
    const isWanted = (view: View): boolean => hasDiplomacy(view) && !!this.computer.wantsPact?.(view, other);
    const hasAnswered = this.try(() => ({
      kind: "pact",
      house,
      other,
      says: isWanted(this.viewOf(house)) ? "accept" : "decline",
    }));
    if (hasAnswered) this.rethink([house]);
    return hasAnswered;
  }

  /** It takes a person's word. It never asks first, as in some games one word settles a battle. */
  private fights(by: string): boolean {
    const speaks = (battle: Battle): boolean => {
      const { number, proposal, autoAskedBy } = battle;
      if (isSettled(battle)) return false;
      const sides = seatsLeft(battle);
      if (!sides.includes(by)) return false;
      if (proposal) return awaited(battle).includes(by) && this.try(() => ({ kind: "confirm", battle: number, by }));
      const amongComputers = sides.every((house) => this.houses.includes(house));
      if (autoAskedBy.includes(by) || (autoAskedBy.length === 0 && !amongComputers)) return false;
      return this.try(() => ({ kind: "auto", battle: number, by }));
    };
    return this.world.campaign.battles.some(speaks);
  }

  private orders(house: string): boolean {
    const { campaign } = this.world;
    const draft = draftOf(this.world, house);
    const isDue = takesSeals(this.world) && !draft.submitted;
    const lacksOnlyPlace =
      campaign.turn === 0 && `${this.loaded.game.ruleset.setup.missing(campaign, house)}` === "place";
    if (!isDue && !lacksOnlyPlace) return false;

    // Orders that are already there are its own from before a rewind, or the referee's.
    const key = `${campaign.turn} ${campaign.phase} ${house}`;
    if (draft.orders.length === 0 && !this.planned.has(key)) {
      this.planned.add(key);
      const privateDice = privateDiceOf(this.diceSource.secret, campaign.turn, house);
      const plan = (): Action => ({
        kind: "orders",
        house,
        orders: this.computer.orders(this.viewOf(house), privateDice),
        submit: false,
      });
      if (this.try(plan)) return true;
    }
    const isLast = campaign.houses.every((other) => other === house || draftOf(this.world, other).submitted);
    if (!isDue || (isLast && this.turnsLeft === 0)) return false;
    if (isLast) this.turnsLeft -= 1;
    return this.try(() => ({ kind: "orders", house, orders: [], submit: true }));
  }
}

export function computerMoves(loaded: LoadedCampaign, diceSource: () => DiceSource, afterOverride: boolean): Move[] {
  const { computer } = loaded.game;
  if (!computer || !loaded.seats.some((each) => each.computer)) return [];
  const computerTurn = new ComputerTurn(loaded, computer, diceSource());
  if (afterOverride) computerTurn.rethink();
  computerTurn.playOn();
  return computerTurn.moves;
}
