import { attempt, type Result } from "../../engine/refusal.ts";
import type { Rules } from "../rules/game.ts";
import type { Stats } from "../rules/state.ts";
import { refuse } from "../rules/text-refusals.ts";
import { parseKnightsStats } from "./knights-stats.ts";
import { parseNavyStats } from "./navy-stats.ts";

const READERS: Record<Rules, (text: string) => Stats> = { knights: parseKnightsStats, navy: parseNavyStats };

function rulesOf(text: string): Rules | undefined {
  if (/\b(prof|crit)/i.test(text)) return "knights";
  return /\b(class|guns|hull)/i.test(text) ? "navy" : undefined;
}

/** Without `rules`, the words of the text say which game it is for. */
export function parseStats(text: string, rules: Rules = rulesOf(text) ?? "knights"): Result<Stats> {
  return attempt(() => {
    const looksLike = rulesOf(text) ?? rules;
    if (looksLike !== rules && attempt(() => READERS[looksLike](text)).ok) {
      refuse({ kind: "bad-stats", rules, fault: { kind: "other-game" } });
    }
    return READERS[rules](text);
  });
}
