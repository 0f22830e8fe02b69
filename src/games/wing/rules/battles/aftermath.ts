import { allianceOf, housesLeft, type Loss, type Outcome, sidesLeft } from "../../../../engine/battle.ts";
import type { Ending } from "../../../../engine/events.ts";
import { addKills, killersIn } from "../../../../engine/kills.ts";
import { enter } from "../../../../engine/ledger.ts";
import { required, sum } from "../../../../engine/lists.ts";
import { BROOD, isInstallation, SALVAGE, weaponRepair } from "../figures.ts";
import { type Hex, parseHex } from "../hex.ts";
import { destroy } from "../losses.ts";
import { rescan, watchForChanges } from "../sensors.ts";
import type { Battlefield, Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingBattle, WingCampaign, WingPlay } from "../types.ts";
import { controlDamage } from "../upkeep.ts";
import { isAtPeace, isHostile, shipNamed, tpvOf, wingOf } from "../wing.ts";
import { musterCrews } from "./crews.ts";
import { markOf } from "./marks.ts";
import { detailOf, grubsOf, grubTpv, sideOf, survivors } from "./sides.ts";

/** What a destroyed ship was worth: its TPV towards the award, and its victory points. */
function worthOf(campaign: WingCampaign, battle: WingBattle, { house, ship: name }: Loss): { tpv: number; vp: number } {
  const { kills } = tablesOf(campaign);
  if (house !== BROOD) {
    const ship = shipNamed(wingOf(campaign, house), name);
    return { tpv: tpvOf(ship), vp: kills[ship.type] };
  }
  const grub = grubsOf(campaign, sideOf(battle, BROOD)).find((each) => each.name === name);
  return { tpv: grubTpv(required(grub, "Brood ship")), vp: kills.brood };
}

/** Where a side had several enemies, they share its losses equally. One that has conceded was none of them. */
function credit(campaign: WingCampaign, battle: WingBattle, losses: readonly Loss[]): void {
  const houses = housesLeft(battle);
  const wings = campaign.game.wings.filter((wing) => houses.includes(wing.house));
  for (const house of houses) {
    const lost = losses
      .filter((loss) => loss.destroyed && loss.house === house)
      .map((l) => worthOf(campaign, battle, l));
    const [tpv, vp] = [sum(lost.map((ship) => ship.tpv)), sum(lost.map((ship) => ship.vp))];
    const enemies = wings.filter((wing) => isHostile(wing, house));
    const shares = enemies.length + Number(house !== BROOD && houses.includes(BROOD));
    if (house !== BROOD) wingOf(campaign, house).lost += tpv;
    for (const wing of enemies) {
      wing.destroyed += Math.floor(tpv / shares);
      enter(wing.vp, "kills", Math.floor(vp / shares));
      if (house === BROOD && lost.length > 0) wing.deeds.push("cull");
    }
  }
}

/** The winner, and then the rest of its coalition. */
function victorsOf(battle: WingBattle, winner: string | null): string[] {
  const side = battle.sides.find(({ house }) => house === winner);
  if (!side) return [];
  const allies = sidesLeft(battle).filter((other) => other !== side && allianceOf(other) === allianceOf(side));
  return [side, ...allies].map(({ house }) => house);
}

/** A victor's, unless waived; otherwise the one side's that has not waived it. */
function claimantOf(battle: WingBattle, winner: string | null): string | undefined {
  const claims = housesLeft(battle).filter((house) => !battle.detail.waived.includes(house));
  const victor = victorsOf(battle, winner).find((house) => claims.includes(house));
  const claimant = victor ?? (claims.length === 1 ? claims[0] : undefined);
  return claimant === BROOD ? undefined : claimant;
}

function battlefieldOf(campaign: WingCampaign, battle: WingBattle, { winner, losses }: Outcome): Battlefield[] {
  const wrecks = losses
    .filter((loss) => loss.destroyed && loss.house !== BROOD)
    .map(({ house, ship, drive = 0 }) => ({ house, drive, ship: shipNamed(wingOf(campaign, house), ship) }))
    .filter(({ ship }) => !isInstallation(ship.type));
  const claimant = claimantOf(battle, winner);
  if (!claimant || wrecks.length === 0) return [];
  const usable = wrecks.filter(({ drive }) => drive >= SALVAGE.leastDrive);
  return [
    {
      battle: battle.number,
      hex: parseHex(battle.place),
      claimant,
      scrap: Math.floor(sum(wrecks.map(({ ship }) => ship.bpv)) / SALVAGE.scrapDivisor),
      wrecks: usable.map(({ house, ship, drive }) => ({ house, ship: ship.name, drive })),
    },
  ];
}

function woundBrood(campaign: WingCampaign, battle: WingBattle, losses: readonly Loss[]): void {
  for (const grub of grubsOf(campaign, sideOf(battle, BROOD))) {
    const loss = losses.find(({ house, ship }) => house === BROOD && ship === grub.name);
    if (loss?.destroyed) campaign.game.grubs = campaign.game.grubs.filter((other) => other !== grub);
    grub.damage = loss?.damage ?? grub.damage;
    grub.drive = loss?.drive ?? grub.drive;
  }
}

function wound(
  play: WingPlay,
  wing: Wing,
  battle: WingBattle,
  losses: readonly Loss[],
  ending: Ending,
  hex: Hex,
): void {
  const killers = killersIn(losses).filter(({ house }) => house === wing.house);
  const veterans = survivors(play.campaign, wing.house, sideOf(battle, wing.house)).map((ship) => {
    const loss = losses.find((each) => each.house === wing.house && each.ship === ship.name);
    // A report may give the same kills twice: as the ship's count, and wreck by wreck.
    const kills = Math.max(markOf(loss, "kills"), killers.find((killer) => killer.ship === ship.name)?.kills ?? 0);
    return { ship, loss, kills };
  });
  for (const { ship, loss, kills } of veterans) {
    addKills(ship, kills);
    ship.unserviced = !isInstallation(ship.type);
    ship.damage = loss?.damage ?? ship.damage;
    ship.drive = loss?.drive ?? ship.drive;
    ship.armor += markOf(loss, "armor");
    ship.crits += markOf(loss, "crits");
    ship.parts += weaponRepair(markOf(loss, "weapons")) + markOf(loss, "systems");
    ship.fired += markOf(loss, "ammo");
    if (loss?.destroyed) destroy(play, wing, ship);
  }
  musterCrews(play, wing, veterans, { battle: battle.number, hex, isCalculated: ending === "calculated" });
  controlDamage(
    play,
    wing,
    veterans.map(({ ship }) => ship),
  );
}

export function applyOutcome(play: WingPlay, battle: WingBattle, outcome: Outcome, ending: Ending): void {
  const { campaign } = play;
  const { winner, losses } = outcome;
  const hex = parseHex(battle.place);
  // A battle that ends while orders are open is no moment at which every wing scans.
  const showChanges = campaign.phase === "orders" ? watchForChanges(campaign) : () => rescan(campaign);
  const heldBy = battle.postponed && battle.number;
  const wasFought = !["conceded", "unopposed", "cancelled", "overdue"].includes(ending);
  campaign.questions = campaign.questions.filter(
    ({ topic }) => topic.kind !== "pursue" || topic.battle !== battle.number,
  );
  credit(campaign, battle, losses);
  campaign.game.battlefields.push(...battlefieldOf(campaign, battle, outcome));
  woundBrood(campaign, battle, losses);
  for (const side of battle.sides.filter(({ house }) => house !== BROOD)) {
    const wing = wingOf(campaign, side.house);
    if (wasFought && !side.conceded) wound(play, wing, battle, losses, ending, hex);
    if (wasFought && victorsOf(battle, winner).includes(wing.house)) wing.deeds.push("victory");
    if (ending === "cancelled" || wing.house === winner || (winner !== null && isAtPeace(wing, winner))) continue;
    for (const flight of wing.flights)
      if (flight.trail.at(-1) === hex && flight.held === heldBy) flight.spent ??= "beaten";
  }
  if (!battle.postponed && campaign.phase === "orders")
    for (const ship of campaign.game.wings.flatMap(({ ships }) => ships))
      if (ship.held === battle.number) delete ship.held;
  battle.detail = detailOf([]);
  showChanges();
}
