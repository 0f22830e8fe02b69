import { parseNewShips } from "../../src/combat/intake/ships.ts";
import { decide, startCombat } from "../../src/combat/rules/decide.ts";
import { combatSchema } from "../../src/combat/rules/state.ts";
import { combatFacts } from "../../src/combat/rules/views.ts";
import { unwrap } from "../../src/engine/refusal.ts";

export const noDice = {
  roll(name) {
    throw new Error(`the bot rolled ${name}`);
  },
};

/** A combat under test. Every step goes through JSON and the schema, as it does when stored. */
export function table(rules, ships, doubleHull = false) {
  const self = {
    combat: unwrap(startCombat(rules, doubleHull)),
    events: [],
    act(action, dice = noDice) {
      const { combat, events } = unwrap(decide(self.combat, action, dice));
      self.combat = combatSchema.parse(JSON.parse(JSON.stringify(combat)));
      self.events = events;
      return events[0];
    },
    add: (side, ship, stats) => self.act({ kind: "add", ships: unwrap(parseNewShips(rules, { side, ship, stats })) }),
    fire: (ships, target, more = {}) => self.act({ kind: "fire", ships: [ships].flat(), target, ...more }).fire,
    next: (...dice) => self.act({ kind: "next", dice }),
    fact: (key) => combatFacts(self.combat).find((fact) => fact.key === `combat/${key}`)?.value,
  };
  for (const ship of ships) self.add(...ship);
  return self;
}

export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error.refusal) return error.refusal;
    throw error;
  }
  throw new Error("not refused");
}
