import type { Post } from "../../render/post.ts";
import { count } from "../../render/text.ts";
import type { KnightsOdds } from "../rules/knights/odds.ts";
import type { NavyOdds } from "../rules/navy/fire.ts";
import type { OddsReport } from "../rules/views.ts";
import { attackTitle } from "./fire.ts";
import { average, percent, salvoText, toHitText, volleyLines } from "./words.ts";

function knightsLines({ shots, defence, hit, through, counted, destroy, damage }: KnightsOdds): string[] {
  const once = shots.length > 1 ? " at least once" : "";
  const partial = counted < shots.length;
  const first = partial ? ` with the first ${counted}` : "";
  return [
    `${salvoText(shots.map((shot) => shot.damage))}.`,
    toHitText(defence),
    "",
    `Hit${once}: **${percent(hit)}**`,
    `Get through shields and armor${once}: **${percent(through)}**`,
    `Destroy${first}: **${percent(destroy)}**`,
    `Expected damage${first}: **${average(damage.armor + damage.systems + damage.criticals)}** boxes ` +
      `(armor ${average(damage.armor)}, systems ${average(damage.systems)}, criticals ${average(damage.criticals)})`,
    ...(partial
      ? [`All ${shots.length} shots have too many outcomes to count. They do at least as well as that.`]
      : []),
  ];
}

const navyLines = (odds: NavyOdds, ships: number): string[] => [
  ...volleyLines(odds, ships),
  "",
  odds.diceCount === 2
    ? `Two passes, ${count(odds.pv, "hit")} on the hull: **${percent(odds.twoPasses)}**`
    : "The hull cannot be hit: that takes two passes.",
  `One pass, ${odds.shields > 0 ? "a shield lost" : "with no shield to lose"}: **${percent(odds.onePass)}**`,
  `No pass: **${percent(odds.noPass)}**`,
  `Destroy: **${percent(odds.destroy)}**`,
  `Expected damage: **${average(odds.damage)}** hull`,
];

export function oddsPost({ ships, target, odds }: OddsReport, isOver = false): Post {
  const title = `Odds: ${attackTitle(ships, "against", target, odds.rules === "knights" ? odds.range : undefined)}`;
  const lines = odds.rules === "knights" ? knightsLines(odds) : navyLines(odds, ships.length);
  return {
    cards: [{ title, lines, ...(!isOver && { closing: "➡️ Nothing has been fired. Press Fire, or Other odds." }) }],
  };
}
