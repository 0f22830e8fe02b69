import { holdsUpTurn } from "../../../../engine/battle.ts";
import { carriedForward } from "../../../../engine/ledger.ts";
import { byName } from "../../../../engine/names.ts";
import { closeBattles } from "../battles/aftermath.ts";
import { boardOf } from "../board.ts";
import { bannersFor, dealHomes, seatOf } from "../homes.ts";
import { destroyForce, groundOf, isHeld, piecesOf, raiseBanners, scoreOf, tagOf } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import { HOLD } from "../order.ts";
import { Lookouts, privyTo, remember } from "../sight.ts";
import type { CustomPlay } from "../types.ts";
import { takePlaces } from "./control.ts";
import { exploreHeld, watchFinds } from "./exploring.ts";
import { payday } from "./payday.ts";
import { rollEvent } from "./table-event.ts";
import { checkVictory } from "./victory.ts";
import { deliver, doWork } from "./works.ts";

export function openTurn(play: CustomPlay): void {
  const { campaign } = play;
  if (campaign.turn === 1) dealHomes(play);
  const ground = groundOf(campaign);
  for (const house of campaign.game.houses) {
    house.placesAtOpening = ground.placesOf(house.name).length;
    house.scoreAtOpening = scoreOf(ground, house);
  }
  for (const piece of piecesOf(campaign)) {
    const { force } = piece;
    const goesOn = force.task.kind === "move" && !force.hasFought && !isHeld(campaign, piece);
    Object.assign(force, { task: goesOn ? force.task : HOLD, cameFrom: null, hasFought: false, hasRetreated: false });
  }
  remember(campaign);
}

/** A banner that a battle holds is not removed before it has fought. */
function musterBanners(play: CustomPlay, lookouts: Lookouts): void {
  const { campaign } = play;
  const ground = groundOf(campaign);
  const pieces = piecesOf(campaign);
  for (const house of campaign.game.houses) {
    const lacking = bannersFor(campaign, ground, house) - house.forces.length;
    const place = lacking > 0 ? seatOf(ground, house) : undefined;
    if (place !== undefined)
      for (const force of raiseBanners(house, lacking, place))
        play.tell(lookouts.ofForcesIn(place, house.name), { kind: "raised", house: house.name, force, place });
    const free = pieces.filter((piece) => piece.house === house && !isHeld(campaign, piece));
    for (const piece of free.sort((a, b) => byName(b.force.name, a.force.name)).slice(0, Math.max(0, -lacking))) {
      play.tell(lookouts.ofForcesIn(piece.force.place, house.name), { kind: "disbanded", ...tagOf(piece) });
      destroyForce(piece);
    }
    house.forces.sort((a, b) => byName(a.name, b.name));
  }
}

function closeBooks(play: CustomPlay): void {
  const { campaign } = play;
  const ground = groundOf(campaign);
  const { houses } = campaign.game;
  for (const house of houses) {
    const { name, money } = house;
    if (money.lines.length > 0) play.tell(privyTo(campaign, name), { kind: "books", house: name, money });
    house.money = carriedForward(money);
  }
  play.tell("public", {
    kind: "scores",
    houses: houses.map((house) => ({
      house: house.name,
      score: scoreOf(ground, house),
      gain: scoreOf(ground, house) - house.scoreAtOpening,
    })),
  });
}

export function closeTurn(play: CustomPlay): void {
  const { campaign } = play;
  // Those who saw the battles see the retreats and who takes each place. What follows is seen from where they end up.
  const before = new Lookouts(campaign);
  const tellFinds = watchFinds(play);
  takePlaces(play, before, closeBattles(play, before));
  exploreHeld(play);
  remember(campaign, before);
  // A retreat may have brought new places into sight.
  if (boardOf(campaign.game).finds.size > 0) remember(campaign);
  tellFinds();
  const lookouts = new Lookouts(campaign);
  doWork(play, lookouts);
  deliver(play, lookouts);
  payday(play);
  if (rulesOf(campaign).forces === "banners") musterBanners(play, lookouts);
  rollEvent(play, lookouts);
  closeBooks(play);
  checkVictory(play);
}

export const advance = ({ campaign }: CustomPlay): "waiting" | "turn-over" =>
  campaign.battles.some(holdsUpTurn) ? "waiting" : "turn-over";
