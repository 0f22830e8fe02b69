import { DESTROYED, type Fate } from "./fates.ts";
import type { ReportContext } from "./report-context.ts";
import type { Subject } from "./tally.ts";

const FATES = /^(?:(destroyed)|(stands))?(?: ?damage (\d{1,9}))?(?: ?drive (\d{1,9}))?( ?pilot killed)?$/i;
const MAX_FATE_WORDS = 7;
/** Those, and two names of single letters. */
const MAX_WORDS = 50;

/** Reads `Colos/Wasp 1 destroyed pilot killed` with exact names, however much they look like other words. */
export function readFixed(scene: ReportContext, text: string): { subject: Subject; fates: Fate[] } | undefined {
  const words = text.trim().split(/\s+/, MAX_WORDS + 1);
  if (words.length > MAX_WORDS) return undefined;
  const readings: { subject: Subject; fates: Fate[] }[] = [];
  for (let cut = Math.max(words.length - MAX_FATE_WORDS, 1); cut < words.length; cut++) {
    const [whole, destroyed, stands, damage, drive, pilot] = FATES.exec(words.slice(cut).join(" ")) ?? [];
    if (!whole) continue;
    const fates: Fate[] = [];
    if (destroyed || stands) fates.push(destroyed ? DESTROYED : { what: "fate", destroyed: false });
    if (damage) fates.push({ what: "damage", figure: Number(damage), as: "total" });
    if (drive) fates.push({ what: "drive", figure: Number(drive), as: "total" });
    if (pilot) fates.push({ what: "pilot", killed: true, many: false });
    for (const subject of scene.subjects(words.slice(0, cut).join(" "))) readings.push({ subject, fates });
  }
  return readings.length === 1 ? readings[0] : undefined;
}
