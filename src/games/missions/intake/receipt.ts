import type { ReceiptWords } from "../../../intake/orders/vocabulary.ts";

const NOTES =
  /^(?:\w+ deployment$|You may sail anyway, or leave a force behind: |Deploy in a grey box, |[^:]+: no order(?: yet, so it holds)? \([^()]*\)$)/;
const CONVOY = "(?:, with the convoy|, yet to fetch the convoy from \\d-\\d)?";
const ROUTE = new RegExp(`(?:, as before)? \\((?:in|\\d-\\d (?:→|->)) \\d-\\d${CONVOY}(?:; not activated)?\\)`);
const DEPLOYED = new RegExp(`(?<=: deploys in \\d-\\d)${CONVOY} · \\d+ ships?, \\w+ \\(\\d\\)`);
/** Orders that need no box from the route after them. */
const WHOLE = /(?:\d-\d|\b(?:pef|hostiles) \d+|: (?:hold|wait(?: for a contact)?))$/i;

/** `inPort` are the forces that sit out the mission under way. */
export const missionsReceipt = (inPort: readonly string[]): ReceiptWords => ({
  done: / is formed of | has joined | is the convoy's escort\.| has left the convoy\./,
  ordersIn({ text, bare }) {
    if (NOTES.test(bare)) return "";
    if (bare.startsWith("Abort: at the reveal the mission fails")) return "abort";
    if (text.replaceAll(" and ", ", ") === `${inPort.join(", ").replaceAll(" and ", ", ")} in reserve`) return "";
    if (DEPLOYED.test(text)) return text.replace(DEPLOYED, "");
    const route = ROUTE.exec(text);
    return route && WHOLE.test(text.slice(0, route.index)) ? text.replace(ROUTE, "") : undefined;
  },
});
