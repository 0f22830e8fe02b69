import { wholeIn } from "../../../engine/values.ts";
import type { ReceiptWords } from "../../../intake/orders/vocabulary.ts";
import type { Ware } from "../rules/order.ts";
import type { Purchase } from "../rules/types.ts";

const NOTES =
  /^(?:(?:Duty roster|Purchases|Capital|Budgets|Held for a battle)$|[^:]+: waiting in \S+ for battle \d+$|No translight means one hex a turn\.|goes on from last turn if you submit\.|[-−$\d,]+ is paid at the reveal, |You spend [-−$\d,]+, leaving |(?:Ships and crews|Supplies and Luck): \$|Aboard: \$?\d.*\.$|.*\. You can no longer afford it, so it will not be bought\.$|Repairs and maintenance need RP, |Hide your capital in any hex: )/;
const HEX = "[A-D]\\d+-\\d\\.\\d";
const COURSE = new RegExp(
  ` · (?:takes [\\d,]+ turns|in ${HEX}|${HEX} → (?:the wormhole in ${HEX} → unknown|${HEX}))(?:, then [\\d,]+ hex(?:es)? more \\([\\d,]+ turns?\\))?(?:; no translight)?`,
);
const PURCHASE = new RegExp(
  `^\\$?([\\d,]+) (.+) for (.+) in (${HEX}): \\$[\\d,]+(?:\\. It waits there for the carrier, or a \`?fetch\`?\\.)?$`,
);

const wareWords = (ware: Ware): string =>
  ware.kind === "ship"
    ? ware.class
    : ware.kind === "crew"
      ? `crews piloting ${ware.piloting} gunnery ${ware.gunnery}`
      : ware.kind;

const GOODS: [printed: RegExp, ordered: string][] = [
  [/^× (.+)$/, "$1"],
  [/^crews? \(Piloting (\d+), Gunnery (\d+)\)$/, "crews piloting $1 gunnery $2"],
  [/^RP$/, "rp"],
  [/^of ammunition$/, "ammo"],
  [/^missiles?$/, "missiles"],
  [/^Whisper outposts?$/, "whisper"],
  [/^minefields?$/, "mines"],
  [/^(satellite|outpost)s?$/, "$1"],
];

/** A receipt shows totals, where orders add up: only the difference from the draft is bought or sold. */
function tradeIn(text: string, purchases: readonly Purchase[]): string | undefined {
  const [, amount = "", goods = "", squadron, depot] = PURCHASE.exec(text) ?? [];
  const spelling = GOODS.find(([printed]) => printed.test(goods));
  const total = wholeIn(amount);
  if (!spelling || total === undefined) return undefined;
  const ware = goods.replace(...spelling);
  const held = purchases.find(
    (each) => wareWords(each.ware) === ware && each.squadron === squadron && each.depot === depot,
  );
  const more = total - (held?.count ?? 0);
  return more === 0 ? "" : `${squadron}: ${more > 0 ? "buy" : "sell"} ${Math.abs(more)} ${ware} at ${depot}`;
}

export const wingReceipt = (purchases: readonly Purchase[]): ReceiptWords => ({
  done: /^[\s>]*(?:✅|:white_check_mark:)/,
  ordersIn({ text, bare }) {
    if (NOTES.test(bare) || /^\S+, which only you know\.$/.test(bare)) return "";
    if (/^(?:💤|:zzz:)(?:.*: hold · in \S+| No order: .+\.)$/u.test(text)) return "";
    return COURSE.test(text)
      ? text.replace(COURSE, "").replace(/^(?:🔁|💤|:repeat:|:zzz:) /u, "")
      : tradeIn(text, purchases);
  },
});
