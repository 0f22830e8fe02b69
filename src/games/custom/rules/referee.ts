import { allCalled } from "../../../engine/names.ts";
import { refuseOverride } from "../../../engine/override-refusals.ts";
import { boardOf } from "./board.ts";
import { seatOf } from "./homes.ts";
import { battleHolding, dropEmptyForces, groundOf, houseNamed, isAlive, raiseBanners } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import { MOST_UNITS } from "./orders/build.ts";
import { refuse } from "./refusals.ts";
import { enlist, setStartingMoney } from "./setup.ts";
import { remember } from "./sight.ts";
import type { House, SheetUnit } from "./state.ts";
import { hasNothing } from "./turn/victory.ts";
import type { CustomCampaign, CustomPlay } from "./types.ts";

export function requireFree(campaign: CustomCampaign, house: House, force: string): void {
  const battle = battleHolding(campaign, house.name, force)?.number;
  if (battle !== undefined) refuse(boardOf(campaign.game), { kind: "held", force, battle });
}

/** A house that is given something is back in. It goes out only as a turn ends. */
export function afterOverride(campaign: CustomCampaign): void {
  for (const house of campaign.game.houses) house.isOut &&= hasNothing(campaign, house);
  setStartingMoney(campaign);
  if (campaign.turn > 0) remember(campaign);
}

/** They cost nothing. Under `banners`, each row raises one. */
export function addUnits(
  { campaign }: CustomPlay,
  name: string,
  rows: readonly SheetUnit[],
  at: string | null,
): string[] {
  const house = houseNamed(campaign, name);
  const ground = groundOf(campaign);
  const { forces } = rulesOf(campaign);
  if (forces === "none" || (forces === "banners" && campaign.turn === 0))
    refuse(ground.board, { kind: "not-under-forces", what: "sheet", forces });
  const place =
    campaign.turn === 0
      ? null
      : (at ?? seatOf(ground, house) ?? house.home ?? refuse(ground.board, { kind: "no-place-yet" }));
  if (house.units.filter(isAlive).length + rows.length > MOST_UNITS)
    refuse(ground.board, { kind: "too-many-units", most: MOST_UNITS });
  const names = forces === "banners" ? raiseBanners(house, rows.length, place) : rows.map((row) => row.name);
  if (forces === "units") enlist(campaign, house, rows, place);
  afterOverride(campaign);
  return names;
}

/** Each name is a unit's, a force's or a banner's. They are struck off, and not counted as lost. */
export function removeUnits({ campaign }: CustomPlay, name: string, names: readonly string[]): string[] {
  const house = houseNamed(campaign, name);
  const isBanners = rulesOf(campaign).forces === "banners";
  const all: { name: string; force?: string | null }[] = isBanners ? house.forces : house.units;
  const gone = new Set(
    names.flatMap((wanted) => {
      const called = allCalled(all, wanted, (each) => (each.force ? [each.name, each.force] : [each.name]));
      return called.length > 0 ? called : refuseOverride({ kind: "no-such-ships", house: name, name: wanted });
    }),
  );
  if (isBanners) for (const banner of gone) requireFree(campaign, house, banner.name);
  house.units = house.units.filter((unit) => !gone.has(unit));
  house.forces = house.forces.filter((force) => !gone.has(force));
  if (!isBanners) dropEmptyForces(house);
  afterOverride(campaign);
  return [...gone].map((each) => each.name);
}
