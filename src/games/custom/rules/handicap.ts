import { boardOf, indexOf } from "./board.ts";
import { rulesOf } from "./house-rules.ts";
import { sharesOf } from "./shares.ts";
import type { CustomPlay } from "./types.ts";

/** Five houses cannot be spread evenly over six homes, so those with less room start with some score instead. */
export function giveHandicaps(play: CustomPlay): void {
  const { campaign } = play;
  const { handicap } = rulesOf(campaign);
  if (handicap === 0) return;
  const board = boardOf(campaign.game);
  const settled = campaign.game.houses.flatMap((house) => (house.home === null ? [] : [{ house, home: house.home }]));
  const homes = settled.map(({ home }) => indexOf(board, home));
  const shares = sharesOf(board.edition, homes, ({ score }) => score);
  const most = Math.max(...shares);
  const houses = settled.flatMap(({ house }, at) => {
    // Rounded twice, since equal shares may differ in their last bits and a half must go up for both.
    const score = Math.round(Math.round((most - (shares[at] ?? 0)) * handicap) / 100);
    house.bonus += score;
    return score > 0 ? [{ house: house.name, score }] : [];
  });
  if (houses.length > 0) play.tell("public", { kind: "handicaps", houses });
}
