import type { MarkWords } from "../../../intake/losses/report-context.ts";
import type { Mark } from "../rules/battles/marks.ts";

export const WING_MARKS: readonly (MarkWords & { mark: Mark })[] = [
  { mark: "injured", words: ["injured", "wounded", "hurt"], flag: true },
  { mark: "kills", words: ["kills", "kill"] },
  { mark: "luck", words: ["luck"] },
  { mark: "piloting", words: ["piloting"] },
  { mark: "gunnery", words: ["gunnery"] },
  { mark: "crits", words: ["crits", "crit", "criticals", "critical hits"] },
  { mark: "armor", words: ["armor", "armour"] },
  { mark: "weapons", words: ["weapons"] },
  { mark: "systems", words: ["systems"] },
  { mark: "ammo", words: ["ammo", "ammunition"] },
];
