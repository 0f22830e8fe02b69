import { never, type OrderRule } from "./rule.ts";

// The text has no way just to go or to stay, so these two are added.

export const move: OrderRule<"move"> = { finish: null, repeats: never, destination: ({ order }) => order.area };

export const hold: OrderRule<"hold"> = { finish: null, repeats: never, destination: ({ from }) => from };
