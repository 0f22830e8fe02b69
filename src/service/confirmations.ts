import { createHash } from "node:crypto";
import { awaited, type Force, type Loss } from "../engine/battle.ts";
import { casualtiesOf } from "../engine/outcome.ts";
import type { Speaker } from "../engine/reports.ts";
import type { BattleView } from "../engine/view.ts";
import { markHandled, wasHandled } from "../store/history.ts";
import type { LoadedCampaign } from "./loaded-campaign.ts";
import { type Repair, refuse } from "./refusals.ts";
import type { Service } from "./service.ts";

/** Notes it among the requests that were handled, and says whether it is new there. */
export function isFirstTime({ db, now }: Service, what: unknown[]): boolean {
  const id = createHash("sha256").update(JSON.stringify(what)).digest("base64url");
  if (wasHandled(db, id)) return false;
  markHandled(db, id, now());
  return true;
}

/** Each tap has an id of its own, so a double tap is known by its control and message. */
export function spendPress(service: Service, press: string): void {
  if (!isFirstTime(service, ["press", press])) refuse({ kind: "pressed-already" });
}

/**
 * Whether a confirmation may be meant for an earlier report. One that names no `revision` is doubted once, on the
 * understanding that its author is then shown the new report.
 */
export function meansEarlierReport(
  loaded: LoadedCampaign,
  { number, inside }: BattleView,
  by: Speaker,
  revision: number | undefined,
): boolean {
  const battle = loaded.world.campaign.battles[number - 1];
  if (!battle || !inside?.proposal) return false;
  const { shownEarlier = [] } = battle;
  const mayHaveMissedIt =
    by === null ? shownEarlier.length > 0 : shownEarlier.includes(by) && awaited(battle).includes(by);
  const version = ["report", loaded.id, loaded.record.epoch, number, inside.revision, by];
  const isUnseen = mayHaveMissedIt && isFirstTime(loaded.service, version);
  return revision === undefined ? isUnseen : revision !== inside.revision;
}

/** `damage 2` for a ship at 10 most likely means that it took 2. An impossible figure is for the rules to refuse. */
export function questionRepairs(battle: number, forces: readonly Force[], losses: readonly Loss[]): void {
  const repairs = casualtiesOf(forces, losses).flatMap(({ before, loss }): Repair[] => {
    const { destroyed, damage = before.damage, drive = before.drive } = loss;
    const ship = before.name;
    const hull: Repair = { ship, what: "damage", from: before.damage, to: damage };
    const engine: Repair = { ship, what: "drive", from: before.drive, to: drive };
    return [
      ...(!destroyed && damage >= 0 && damage < before.damage ? [hull] : []),
      ...(drive > before.drive && drive <= before.printedDrive ? [engine] : []),
    ];
  });
  if (repairs.length > 0) refuse({ kind: "report-repairs", battle, repairs });
}
