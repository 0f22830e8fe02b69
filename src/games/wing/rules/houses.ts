import { byName } from "../../../engine/names.ts";
import type { Missing } from "../../../engine/ruleset.ts";
import { OUTFIT_BUDGET } from "./figures.ts";
import { foundCapital } from "./galaxy.ts";
import { HEXES, type Hex } from "./hex.ts";
import { refuse } from "./refusals.ts";
import { scanAndReport } from "./sensors.ts";
import type { Wing } from "./state.ts";
import type { WingCampaign, WingPlay } from "./types.ts";
import { wingOf } from "./wing.ts";

export function addHouse({ campaign }: WingPlay, house: string): void {
  campaign.game.wings.push({
    house,
    style: { title: null, faction: null, motto: null, colour: null },
    capital: null,
    designs: [],
    squadrons: [],
    ships: [],
    spares: [],
    stores: { ammo: 0, satellite: 0, outpost: 0, whisper: 0, mines: 0 },
    crates: [],
    cash: { opening: 0, lines: [{ cause: "outfit", amount: OUTFIT_BUDGET }] },
    vp: { opening: 0, lines: [] },
    scanned: HEXES.map(() => 0),
    chart: [],
    explored: [],
    contacts: [],
    rumours: [],
    offers: [],
    offered: [],
    missions: [],
    purges: [],
    sacked: [],
    hunted: false,
    flights: [],
    inactive: false,
    destroyed: 0,
    lost: 0,
    deeds: [],
  });
  campaign.game.wings.sort((a, b) => byName(a.house, b.house));
}

export function removeHouse({ campaign: { game } }: WingPlay, house: string): void {
  game.wings = game.wings.filter((wing) => wing.house !== house);
  for (const site of game.sites) if (site.owner === house) site.owner = null;
}

/** Never checked against the other houses' choices, which are secret. */
export function chooseCapital({ campaign }: WingPlay, wing: Wing, hex: Hex): void {
  if (campaign.turn > 0) refuse({ kind: "only-in-setup", what: "capital" });
  wing.capital = hex;
  for (const ship of wing.ships) ship.hex = hex;
}

export function missingOf(campaign: WingCampaign, house: string): Missing[] {
  const wing = wingOf(campaign, house);
  const lacking: Missing[] = wing.designs.length === 0 ? ["fleet"] : [];
  return wing.capital ? lacking : [...lacking, "place"];
}

/** A late house whose capital falls on a rival's holding starts there without owning it, as a losing claimant does. */
export function welcome(play: WingPlay, house: string): void {
  const { campaign } = play;
  const wing = wingOf(campaign, house);
  if (!campaign.game.sites.some(({ hex, owner }) => hex === wing.capital && owner !== null))
    foundCapital(campaign.game, wing);
  scanAndReport(play, wing);
}
