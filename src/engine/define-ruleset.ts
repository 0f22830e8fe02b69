import { z } from "zod";
import { refuse } from "./refusals.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";
import type { Words } from "./words.ts";

export type Defaulted<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;

/** A ruleset as a game writes it: what it has no use for is left out. */
type Definition<T extends GameTypes> = Pick<Ruleset<T>, "id" | "view" | "secrecy" | "diplomacy"> & {
  schemas: Defaulted<Ruleset<T>["schemas"], "battle" | "topic">;
  options?: Partial<Ruleset<T>["options"]>;
  names: Defaulted<Ruleset<T>["names"], "isReserved">;
  setup: Defaulted<Ruleset<T>["setup"], "removeHouse" | "setFleet" | "missing">;
  orders: Defaulted<Ruleset<T>["orders"], "isImmediate" | "applyImmediate">;
  turn: Defaulted<Ruleset<T>["turn"], "open">;
  /** Without them, the game must open no battle. */
  battles?: Defaulted<Ruleset<T>["battles"], "agreement" | "fields" | "complete">;
  facts?: Partial<Ruleset<T>["facts"]>;
  referee?: Partial<Ruleset<T>["referee"]>;
};

const nothing = (): void => {};
const none = (): never[] => [];
const noun = (one: string) => ({ one, many: `${one}s` });

/** A game without `setFleet` has no fleets: no message asks for a sheet, and one that is sent is refused. */
export function defineRuleset<T extends GameTypes>(game: Definition<T>): Ruleset<T> {
  const words: Words = {
    unit: noun("ship"),
    force: noun("fleet"),
    place: noun(game.names.placeWord),
    takesNoSheet: true,
  };
  return {
    ...game,
    schemas: { battle: z.never(), topic: z.never(), ...game.schemas },
    options: { houseRules: [], ...game.options },
    names: { isReserved: () => false, ...(!game.setup.setFleet && { words: () => words }), ...game.names },
    setup: { removeHouse: nothing, setFleet: () => refuse({ kind: "no-fleets" }), missing: none, ...game.setup },
    orders: { isImmediate: () => false, applyImmediate: nothing, ...game.orders },
    turn: { open: nothing, ...game.turn },
    battles: {
      agreement: "all",
      fields: [],
      complete: (_campaign, _battle, outcome) => outcome,
      ...(game.battles ?? { combatants: none, briefing: nothing, apply: nothing }),
    },
    facts: { fields: [], read: none, setters: none, ...game.facts },
    referee: { rollNames: none, ...game.referee },
  };
}
