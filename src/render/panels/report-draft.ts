import type { Combatant, Loss, Outcome, ShipRef } from "../../engine/battle.ts";
import type { BattleView } from "../../engine/view.ts";
import type { Scene } from "../scene.ts";

/** A battle report in the making. It has no `winner` until one is picked; `null` is a draw. */
export interface ReportDraft extends Omit<Outcome, "winner"> {
  winner?: string | null | undefined;
}

export type Fighter = Combatant & { house: string };

export interface ReportPanel {
  scene: Scene;
  battle: BattleView;
  /** Of all sides. Controls name a ship by its place here. */
  ships: Fighter[];
  draft: ReportDraft;
  /** The draft with what the rules make of it, such as a base that falls. */
  preview: Omit<Outcome, "winner">;
  /** Why the rules would refuse it. */
  fault: string | undefined;
  /** The grades of victory to pick from. */
  grades: string[];
  hint?: string | undefined;
  hasPilots: boolean;
  wrecksKeepDrive: boolean;
}

export const isNamedBy = (ship: Fighter, ref: ShipRef): boolean => ref.house === ship.house && ref.ship === ship.name;

export const lossOf = ({ losses }: ReportDraft, ship: Fighter): Loss | undefined =>
  losses.find((loss) => isNamedBy(ship, loss));

export const wrecksOf = ({ ships, draft }: ReportPanel): Fighter[] =>
  ships.filter((ship) => lossOf(draft, ship)?.destroyed);

export const withKiller = (draft: ReportDraft, wreck: Fighter, killer: Fighter | undefined): ReportDraft => ({
  ...draft,
  losses: draft.losses.map((loss) =>
    isNamedBy(wreck, loss) && loss.destroyed
      ? { ...loss, by: killer && { house: killer.house, ship: killer.name } }
      : loss,
  ),
});

export const FATES = ["destroyed", "killed", "unharmed"] as const;
export type PickedFate = (typeof FATES)[number] | { damage: number } | { drive: number };

function lossAfter(ship: Fighter, old: Loss | undefined, fate: PickedFate, wrecksKeepDrive: boolean): Loss[] {
  const same = { house: ship.house, ship: ship.name, ...(old?.marks && { marks: old.marks }) };
  if (fate === "unharmed") return [];
  if (typeof fate === "string") {
    // A damaged ship's loss holds its drive even where nobody picked one.
    const isPicked = old?.drive !== undefined && (old.destroyed || old.drive !== ship.drive);
    const wreck = wrecksKeepDrive && isPicked && { drive: old.drive };
    return [{ ...same, destroyed: true, pilotKilled: fate === "killed", ...wreck, ...(old?.by && { by: old.by }) }];
  }
  if (wrecksKeepDrive && old?.destroyed && "drive" in fate) return [{ ...old, ...fate }];
  const { damage = ship.damage, drive = ship.drive } = { ...old, ...fate };
  const isAsBefore = damage === ship.damage && drive === ship.drive && !old?.marks;
  return isAsBefore ? [] : [{ ...same, destroyed: false, damage, drive }];
}

export const withFate = (
  draft: ReportDraft,
  ship: Fighter,
  fate: PickedFate,
  wrecksKeepDrive: boolean,
): ReportDraft => ({
  ...draft,
  losses: [
    ...draft.losses.filter((loss) => !isNamedBy(ship, loss)),
    ...lossAfter(ship, lossOf(draft, ship), fate, wrecksKeepDrive),
  ],
});

/** The draft as its author could have typed it. */
export function lossesText({ losses, stakes }: ReportDraft, flags: readonly string[]): string {
  const said = ({ house, ship, destroyed, pilotKilled, damage, drive, marks = {}, by }: Loss): string =>
    [
      `${house}/${ship}`,
      destroyed && "destroyed",
      pilotKilled && "pilot killed",
      damage !== undefined && `damage ${damage}`,
      drive !== undefined && `drive ${drive}`,
      ...Object.entries(marks).map(([mark, value]) => (flags.includes(mark) ? mark : `${mark} ${value}`)),
      by && `by ${by.house}/${by.ship}`,
    ]
      .filter(Boolean)
      .join(" ");
  const held = stakes.map(({ house, what, destroyed }) => `${house}/${what} ${destroyed ? "destroyed" : "stands"}`);
  return [...losses.map(said), ...held].join("\n");
}
