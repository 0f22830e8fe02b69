import { groupBy } from "../../engine/lists.ts";
import { type Pick, SCOPES } from "./picks.ts";
import { type Clause, gistOf, type Reader } from "./reader.ts";
import { refuse } from "./refusals.ts";
import { partOf, type Vessel, type Vocabulary } from "./vocabulary.ts";

/** One name in one order, and the ships that it gets in the end. */
interface Claim {
  clause: Clause;
  pick: Pick;
  barred: ReadonlySet<Vessel>;
  ships: string[];
}

function checkAlike(who: string, first: Clause, second: Clause): void {
  if (first !== second && gistOf(first) !== gistOf(second)) {
    refuse({ kind: "two-orders", who, first: first.line, second: second.line });
  }
}

/** The ships that a name stands for. If none can take the order they all get it, so that the rules say why. */
function meantBy({ vocabulary, roster }: Reader, { pick, clause, barred }: Claim): readonly Vessel[] {
  roster.spend(pick.ships.length);
  if (pick.ships.length === 0) refuse({ kind: "no-fleet" });
  const named = barred.size === 0 ? pick.ships : pick.ships.filter((ship) => !barred.has(ship));
  if (pick.scope === "ship") return named;
  const able = named.filter((ship) =>
    vocabulary.isMeant(ship.name, clause.form, pick.scope === "all" ? "all" : "group", clause),
  );
  return able.length > 0 ? able : named;
}

/** Gives each ship to the most specific of the claims on it. */
function settle(reader: Reader, claims: readonly Claim[]): void {
  const taken = new Map<Vessel, Claim>();
  const groups = new Map<Pick["ships"], Claim>();
  const rankOf = ({ scope, name }: Pick): number =>
    SCOPES.indexOf(scope) - (scope === "group" && reader.roster.isElement(name) ? 0.5 : 0);
  const ranks = new Map(claims.map((claim) => [claim, rankOf(claim.pick)]));
  const rank = (claim: Claim): number => ranks.get(claim) ?? 0;
  for (const claim of claims.toSorted((a, b) => rank(a) - rank(b))) {
    const { pick, clause } = claim;
    if (pick.scope !== "ship" && pick.scope !== "count" && claim.barred.size === 0) {
      const twin = groups.get(pick.ships);
      if (twin?.pick.scope === pick.scope) {
        checkAlike(pick.name, twin.clause, clause);
        continue;
      }
      groups.set(pick.ships, claim);
    }
    for (const ship of meantBy(reader, claim)) {
      if (claim.ships.length === pick.count) break;
      const holder = taken.get(ship);
      if (holder && rank(holder) === rank(claim) && pick.scope !== "count")
        checkAlike(ship.name, holder.clause, clause);
      if (holder) continue;
      taken.set(ship, claim);
      claim.ships.push(ship.name);
    }
    if (pick.count !== undefined && claim.ships.length < pick.count) {
      refuse({ kind: "too-few", name: pick.name, asked: pick.count, free: claim.ships.length });
    }
  }
}

function claimsOf({ roster }: Reader, clause: Clause): Claim[] {
  const { picks, except } = clause.who;
  const barred = new Set<Vessel>();
  for (const { ships } of except) {
    roster.spend(ships.length);
    for (const ship of ships) barred.add(ship);
  }
  if (barred.size > 0 && picks.every((pick) => pick.ships.every((ship) => barred.has(ship)))) {
    refuse({ kind: "nobody-left", line: clause.line });
  }
  return picks.map((pick) => ({ clause, pick, barred, ships: [] }));
}

function checkStart(vocabulary: Vocabulary<unknown>, { from }: Clause, ships: readonly string[]): void {
  if (from === undefined) return;
  for (const ship of ships) {
    const places = vocabulary.placesOf?.(ship) ?? [];
    if (!places.includes(from)) refuse({ kind: "starts-elsewhere", ship, from, place: places[0] ?? null });
  }
}

/** Turns a message's clauses into orders, in the order in which they were written. */
export function assign<Order>(reader: Reader, vocabulary: Vocabulary<Order>, clauses: readonly Clause[]): Order[] {
  const claims = clauses.map((clause) => claimsOf(reader, clause));
  function matterOf({ clause }: Claim): string {
    const { matter = "", matterPer = [] } = reader.grammar.patterns.get(clause.form)?.form ?? {};
    return [matter, ...matterPer.map((slot) => partOf(clause, slot))].join(";");
  }
  for (const alike of groupBy(claims.flat(), matterOf)) settle(reader, alike);
  const settled = new Map<string, Clause>();
  return clauses.flatMap((clause, index) => {
    const fleet = clause.fleet ?? vocabulary.ships;
    if (clause.who.picks.length > 0) {
      const ships = claims[index]?.flatMap((claim) => claim.ships) ?? [];
      checkStart(vocabulary, clause, ships);
      return ships.length > 0 ? vocabulary.build(clause, ships, fleet) : [];
    }
    const matter = vocabulary.settles?.(clause);
    if (matter === undefined) return vocabulary.build(clause, [], fleet);
    const earlier = settled.get(matter);
    if (earlier) checkAlike(matter, earlier, clause);
    settled.set(matter, clause);
    return earlier ? [] : vocabulary.build(clause, [], fleet);
  });
}
