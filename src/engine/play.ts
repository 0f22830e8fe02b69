import type { Campaign, Draft, Phase, World } from "./campaign.ts";
import { copyOf } from "./copy.ts";
import { type Dice, type Die, type PastSecret, sealedFace, secretFor } from "./dice.ts";
import type { AddressedEvent, Audience, EngineEvent } from "./events.ts";
import { tally } from "./lists.ts";
import { fold } from "./names.ts";
import { refuse } from "./refusals.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";

/** A face that the referee rolled at the table, waiting for the next roll of that name. */
export interface EnteredFace {
  id: number;
  roll: string;
  face: number;
  /** The turn in which it first came up. After a rewind it waits for that turn. */
  turn: number | null;
}

/** Where a campaign's dice come from. */
export interface DiceSource {
  secret: string;
  pastSecrets?: readonly PastSecret[];
  entered: readonly EnteredFace[];
  /** The one thing that the core is told of the clock: a deadline is running that will reveal the turn. */
  hasDeadline?: boolean;
}

export interface Roll extends Die {
  turn: number;
  name: string;
  count: number;
}

/** One action's working copy of the world, with the dice that it rolls and the events that it tells. */
export class Play<T extends GameTypes = GameTypes> implements World<T> {
  readonly ruleset: Ruleset<T>;
  campaign: Campaign<T>;
  drafts: Draft<T>[];
  readonly events: AddressedEvent<T>[] = [];
  readonly rolls: Roll[] = [];
  readonly facesUsed: { id: number; turn: number }[] = [];
  /** The world as it stood just before each reveal of this action. */
  readonly snapshots: World<T>[] = [];
  readonly dice: Dice = { roll: (name, sides) => this.roll(name, sides) };
  private readonly diceSource: DiceSource;
  private isCopy = false;

  constructor(ruleset: Ruleset<T>, world: World<T>, diceSource: DiceSource) {
    this.ruleset = ruleset;
    this.campaign = world.campaign;
    this.drafts = world.drafts;
    this.diceSource = diceSource;
  }

  get hasDeadline(): boolean {
    return this.diceSource.hasDeadline ?? false;
  }

  /** Call before changing the campaign. Most actions only replace a draft, and skip the cost of the copy. */
  edit(): void {
    if (!this.isCopy) this.campaign = copyOf(this.campaign);
    this.isCopy = true;
  }

  snapshot(): void {
    this.snapshots.push({ campaign: this.campaign, drafts: this.drafts });
    this.isCopy = false;
    this.edit();
  }

  /** A copy to try something on. It meets the same dice, and is then thrown away. */
  trial(): Play<T> {
    const copy = new Play(this.ruleset, this, this.diceSource);
    copy.edit();
    return copy;
  }

  require(...phases: Phase[]): void {
    if (!phases.includes(this.campaign.phase)) refuse({ kind: "wrong-phase", phase: this.campaign.phase });
  }

  announce(audience: Audience, event: EngineEvent<T>): void {
    // A copy, as the rest of the action goes on changing what the event points to.
    this.events.push({ turn: this.campaign.turn, audience, event: copyOf(event) });
  }

  tell(audience: Audience, event: T["event"]): void {
    this.announce(audience, { kind: "game", event });
  }

  private roll(name: string, sides: number): Die {
    const { turn, rolled } = this.campaign;
    const count = tally(rolled, name);
    const entered = this.takeEntered(name, sides);
    const face = entered ?? sealedFace(secretFor(this.diceSource, turn, { name, count }), turn, name, count, sides);
    const die = { sides, face, entered: entered !== undefined };
    this.rolls.push({ ...die, turn, name, count });
    return die;
  }

  private takeEntered(name: string, sides: number): number | undefined {
    const { turn, spentFaces } = this.campaign;
    for (const entry of this.diceSource.entered) {
      if ((entry.turn ?? turn) > turn || spentFaces.includes(entry.id) || fold(entry.roll) !== fold(name)) continue;
      spentFaces.push(entry.id);
      this.facesUsed.push({ id: entry.id, turn });
      if (entry.face <= sides) return entry.face;
      // The referee's own spelling, since the true name is not for a referee who plays.
      this.announce("referee", { kind: "face-dropped", roll: entry.roll, face: entry.face, sides });
    }
    return undefined;
  }
}
