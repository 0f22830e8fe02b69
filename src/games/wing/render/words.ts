import { bold, count, figure, listOf, plain } from "../../../render/text.ts";
import type { Sighted } from "../rules/events.ts";
import type { UnitType } from "../rules/figures.ts";
import type { Ware } from "../rules/order.ts";
import { describe } from "../rules/sites.ts";
import type { Crate, EchelonMission, Rumour, Site } from "../rules/state.ts";

/** In short news, more than this of one thing go by their number. */
export const FEW = 3;

export const cash = (amount: number): string => `$${figure(amount)}`;

const UNITS: Record<UnitType, string> = {
  spac: "SPAC",
  tpac: "TPAC",
  mpac: "MPAC",
  escort: "escort",
  carrier: "carrier",
  shuttle: "shuttle",
  satellite: "satellite",
  outpost: "outpost",
  whisper: "Whisper outpost",
  mines: "minefield",
};

export const unitWord = (type: UnitType): string => UNITS[type];

export function goods(ware: Ware, amount: number): string {
  switch (ware.kind) {
    case "rp":
      return `${figure(amount)} RP`;
    case "ammo":
      return `${cash(amount)} of ammunition`;
    case "missiles":
      return count(amount, "missile");
    case "luck":
      return `${amount} Luck for ${plain(ware.ship)}`;
    case "ship":
      return `${amount} × ${plain(ware.class)}`;
    case "crew":
      return `${count(amount, "crew")} (Piloting ${ware.piloting}, Gunnery ${ware.gunnery})`;
    default:
      return count(amount, UNITS[ware.kind]);
  }
}

export const cratesText = (crates: readonly Crate[]): string =>
  listOf(crates.map(({ ware, count: amount, squadron }) => `${goods(ware, amount)} for ${plain(squadron)}`));

export const siteLine = (site: Site): string =>
  `**${site.hex}**: ${plain(describe(site))}${site.owner ? `, held by ${plain(site.owner)}` : ""}`;

export function sightingLine({ house, hex, types }: Sighted, turn: number | null): string {
  const what = types.map(({ type, count: amount }) => count(amount, UNITS[type])).join(", ");
  return `👁️ ${bold(house)} in **${hex}**: ${what}${turn === null ? "" : ` (turn ${turn})`}`;
}

export function rumourLine({ from, hex, turn, contents, owner, forces }: Rumour): string {
  const parts = [
    plain(contents),
    ...(owner ? [`held by ${plain(owner)}`] : []),
    ...forces.map(({ house, ships }) => count(ships, `${plain(house)} ship`)),
  ];
  return `❓ ${bold(from)} says of **${hex}**: ${parts.join(", ")} (turn ${turn})`;
}

export function goalOf({ goal, hex, element }: EchelonMission): string {
  const goals = {
    survey: `Scan **${hex}**`,
    patrol: `Have ${bold(element ?? "")} end a turn in **${hex}**`,
    claim: "Capture any system or terrain",
    picket: "Deploy a satellite, outpost or minefield",
    victory: "Win a battle",
    cull: "Destroy a Night Brood ship",
  };
  return goals[goal];
}

const rewardOf = (mission: EchelonMission): string => `${cash(mission.cash)}, ${mission.vp} VP`;

export const missionLine = (mission: EchelonMission): string =>
  `🚩 ${goalOf(mission)} by turn ${mission.dueOn}: ${rewardOf(mission)}.`;
