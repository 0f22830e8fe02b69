import { bookedOn, housesOf } from "../../../../engine/battle.ts";
import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { isAtStake } from "../battles/held.ts";
import { isInfested } from "../brood.ts";
import { ATTENTION_PERCENT, BROOD, LEAST_PURGE_BPV, PURGE } from "../figures.ts";
import type { Hex } from "../hex.ts";
import { newSite, placeSite, siteIn } from "../sites.ts";
import type { Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { bpvOf } from "../wing.ts";
import { type Party, partiesOf, standDown } from "./work.ts";

function cleanse(play: WingPlay, wing: Wing, hex: Hex): void {
  placeSite(play.campaign.game, hex, newSite(hex, "system"));
  enter(wing.vp, "clutchworld", tablesOf(play.campaign).kills.clutchworld);
  const die = play.dice.roll(`attention ${hex}`, 100);
  const hunted = die.face <= ATTENTION_PERCENT;
  wing.hunted ||= hunted;
  play.tell(only(wing.house), { kind: "purged", hex, die, hunted });
}

/** Whether enough of the force has spent all of this turn in the hex, with no defender to fight. */
function hasStayed({ campaign }: WingPlay, hex: Hex, parties: readonly Party[]): boolean {
  const stayed = parties.filter(({ flight }) => flight.trail.length === 1).flatMap(({ ships }) => ships);
  const hasFought = campaign.battles.some(
    (battle) => bookedOn(battle) === campaign.turn && battle.place === hex && housesOf(battle).includes(BROOD),
  );
  return !hasFought && bpvOf(stayed) >= LEAST_PURGE_BPV;
}

/** The turns must follow each other: a force that leaves, or falls under 3,000 BPV, starts again. */
export function purge(play: WingPlay, wing: Wing): void {
  const { game } = play.campaign;
  const earlier = wing.purges;
  // A force that waits for a postponed battle has not left.
  const isWaitingIn = (hex: Hex): boolean =>
    wing.ships.some((ship) => ship.held && ship.hex === hex && ship.duty.mission.kind === "purge");
  wing.purges = earlier.filter(({ hex }) => isWaitingIn(hex));
  const onSite = partiesOf(wing, "purge").filter(({ at, mission }) => at === mission.hex);
  for (const parties of groupBy(onSite, ({ at }) => at)) {
    const hex = parties[0].at;
    const ships = parties.flatMap((party) => party.ships);
    const bpv = bpvOf(ships);
    const needed = PURGE.find((row) => bpv >= row.bpv)?.turns;
    const isClutch = siteIn(game.sites, hex)?.kind === "clutchworld";
    const before = earlier.find((each) => each.hex === hex);
    const turns = before ? before.turns + 1 : Number(hasStayed(play, hex, parties));
    const isDefended = isInfested(play, hex) || isAtStake(play.campaign, hex, { wing, ships });
    if (!isClutch || isDefended || needed === undefined) {
      const fault = !isClutch ? "nothing" : isDefended ? "defended" : "too-weak";
      play.tell(only(wing.house), { kind: "not-purged", hex, fault, bpv });
    } else if (turns < needed) {
      wing.purges.push({ hex, turns });
      play.tell(only(wing.house), { kind: "purging", hex, bpv, turnsLeft: needed - turns });
    } else cleanse(play, wing, hex);
    if (siteIn(game.sites, hex)?.kind !== "clutchworld") standDown(ships);
  }
}
