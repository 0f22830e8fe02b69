import type { ReceiptWords } from "../../../intake/orders/vocabulary.ts";
import type { Fleet } from "../rules/types.ts";
import { ASTEROID_GRAMMAR } from "./forms.ts";

const NOTES =
  /^(?:Standing orders, repeated unless you change them|Without an order|Held for a battle|[^:]+: waiting in \w+ for battle \d+|[^:]+: away, no order until due back|Hide your base in an Exterior area, .*)$/;
const ROUTE =
  / \((?:away|(?:from|in|[IAE]\d+ (?:→|->)) ([IAE]\d+)|arrives in [IAE]\d+ as the turn ends)\)(?=[\s.]*(?:;|\/\/|$))/g;
const NAMES_AREA = /\b[IAE][ -]?\d+\b|\bbase$/i;
/** An order that has no slot for an area, or that a receipt prints without one. */
const NEEDS_NO_AREA = new RegExp(
  ASTEROID_GRAMMAR.forms
    .filter(({ forHouse, slots }) => !forHouse && !Object.values(slots).some(({ takes }) => takes?.includes("place")))
    .map(({ fixed }) => fixed.replace(/ \[.*/, "(?: .+)?").replace(/<.*/, ".+"))
    .concat("hold", "move in")
    .map((order) => `^${order}$`)
    .join("|"),
  "i",
);

/** The route follows from the order, and so is dropped. In `patrol (in E4)`, which no receipt says, it is the order's area. */
function withoutRoute(order: string): string {
  return order.replace(ROUTE, (route, area: string | undefined, at: number) => {
    const said = order.slice(0, at).replace(/^.*:/, "").trim();
    if (NAMES_AREA.test(said)) return "";
    if (route.startsWith(" (in ") && /^(?:hold|repair)$/i.test(said)) return ` from ${area}`;
    return NEEDS_NO_AREA.test(said) ? "" : route;
  });
}

export const asteroidReceipt = (fleet: Fleet | undefined): ReceiptWords => ({
  done: /Your base is to be hidden in | will be replaced by a |Your report of \w+ has gone to /,
  ordersIn({ text, bare }) {
    const base = fleet?.base;
    // A transport that carries the base takes no order.
    if (NOTES.test(bare) || (base?.state === "lifted" && bare.includes(`: change base ${base.to} (`))) return "";
    const order = withoutRoute(text);
    return order !== text || /: hold in [IAE]\d+$/.test(text) ? order : undefined;
  },
});
