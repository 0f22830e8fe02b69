import { type Pick, Picker } from "./picks.ts";
import type { Roster } from "./roster.ts";
import { has, isOnly, type Term } from "./terms.ts";
import type { Vessel } from "./vocabulary.ts";

/** Who is to carry out an order. */
export interface Who {
  picks: Pick[];
  except: Pick[];
}

export const NOBODY: Who = { picks: [], except: [] };

/** Reads a list such as `Alpha, darts 1-3 and Condor` or `everyone but the miners`. */
export function readWho(
  terms: readonly Term[],
  from: number,
  roster: Roster<Vessel>,
): { who: Who; end: number } | undefined {
  const picker = new Picker(terms, roster);
  const who: Who = { picks: [], except: [] };
  let list = who.picks;
  let end = from;
  for (let at = from; at < terms.length; ) {
    const picked = picker.read(at);
    if (!picked) break;
    // Side by side, `Alpha Dart 1` may be one ship of that squadron; `alpha bravo` can only be a list.
    const isBare = at === end || has(terms[at - 1], "slash");
    const before = list.at(-1);
    if (before && isBare) roster.spend(before.ships.length);
    if (before && isBare && !areAlike(before, picked.picks[0])) break;
    for (const pick of picked.picks) list.push(pick);
    end = picked.end;
    while (isOnly(terms[end], "formation")) end++;
    for (at = end; isOnly(terms[at], "comma", "and", "slash", "own"); ) at++;
    if (list === who.picks && isOnly(terms[at], "except")) {
      list = who.except;
      for (at++; isOnly(terms[at], "own"); ) at++;
    }
  }
  roster.spend(end - from);
  const isDefinite = who.except.every((pick) => pick.scope === "ship" || pick.scope === "group");
  return who.picks.length > 0 && isDefinite ? { who, end } : undefined;
}

function areAlike(a: Pick, b: Pick | undefined): boolean {
  if (a.scope !== b?.scope) return false;
  if (a.scope !== "group") return a.scope !== "all";
  const ships = new Set(a.ships);
  return !b.ships.some((ship) => ships.has(ship));
}
