import { DESTROYED, type Fate } from "./fates.ts";
import type { ReportContext } from "./report-context.ts";
import type { Fighter, Subject } from "./tally.ts";

const FATES = /^(?:(destroyed)|(stands))?(?: ?damage (\d{1,9}))?(?: ?drive (\d{1,9}))?( ?pilot killed)?$/i;
const MAX_FATE_WORDS = 7;
/** Those, and four names of single letters. */
const MAX_WORDS = 100;

interface Reading {
  subject: Subject;
  fates: Fate[];
  killer?: Fighter;
}

function readingsOf(scene: ReportContext, words: readonly string[]): Reading[] {
  const readings: Reading[] = [];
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
  return readings;
}

function creditedReadingsOf(scene: ReportContext, words: readonly string[]): Reading[] {
  return words.flatMap((word, at) => {
    const killers = /^by$/i.test(word) ? scene.subjects(words.slice(at + 1).join(" ")) : [];
    return killers.flatMap((killer) =>
      readingsOf(scene, words.slice(0, at)).flatMap((reading) =>
        "what" in killer || killer.house === reading.subject.house ? [] : [{ ...reading, killer }],
      ),
    );
  });
}

/** Reads `Colos/Wasp 1 destroyed pilot killed by Dart 2` with exact names, however much they look like other words. */
export function readFixed(scene: ReportContext, text: string): Reading | undefined {
  const words = text.trim().split(/\s+/, MAX_WORDS + 1);
  if (words.length > MAX_WORDS) return undefined;
  const readings = [...readingsOf(scene, words), ...creditedReadingsOf(scene, words)];
  return readings.length === 1 ? readings[0] : undefined;
}
