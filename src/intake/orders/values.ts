import { attempt, unwrap } from "../../engine/refusal.ts";
import { exactPick } from "./fixed.ts";
import { UNITS } from "./picks.ts";
import type { Reader } from "./reader.ts";
import { has, nameAs, type Term } from "./terms.ts";
import type { SlotKind } from "./vocabulary.ts";

/** A class will do for a squadron or ship if it is exactly that. */
function unitIn(reader: Reader, term: Term): string | undefined {
  const { roster } = reader;
  if (has(term, "ship", "squadron")) {
    return exactPick(reader, term.text)?.name ?? roster.nameIn(term, "ship") ?? roster.nameIn(term, "squadron");
  }
  const ships = roster.ofKind(roster.nameIn(term, "kinds") ?? roster.nameIn(term, "kind") ?? "");
  if (ships.length < 2) return ships[0]?.name;
  roster.spend(ships.length);
  const squadron = ships[0]?.squadron ?? "";
  const isSquadron =
    roster.squadron(squadron).length === ships.length && ships.every((ship) => ship.squadron === squadron);
  return isSquadron && has(term, "kinds") ? squadron : undefined;
}

/** A place off the map is refused, unless it is a name such as `K9`. */
function placeIn({ vocabulary }: Reader, term: Term): string | undefined {
  const text = nameAs(term, "place");
  if (text === undefined) return undefined;
  const place = attempt(() => vocabulary.grammar.places.parse(text));
  return !place.ok && has(term, "house", "class", ...UNITS) ? undefined : unwrap(place);
}

/** What a term gives a slot of this kind, in its own spelling. */
export function valueIn(reader: Reader, kind: SlotKind, term: Term): string | undefined {
  if (kind === "unit") return unitIn(reader, term);
  return kind === "place" ? placeIn(reader, term) : reader.roster.nameIn(term, kind);
}
