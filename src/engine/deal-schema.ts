import { z } from "zod";

/** The sealed orders that every game shares. They lie in a draft beside the game's own. `house` is the other house. */
export const dealSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("break"), house: z.string() }),
  /** `peace with` offers or accepts a pact, and `war on` ends whatever the two have. */
  z.object({ kind: z.literal("declare"), house: z.string(), peace: z.boolean() }),
  z.object({ kind: z.literal("give-money"), house: z.string(), amount: z.int(), currency: z.string() }),
  z.object({ kind: z.literal("give-ship"), house: z.string(), ship: z.string() }),
]);
