import { isUnsettled } from "../../../engine/battle.ts";
import { LAST_TURN } from "../../../engine/house-rules.ts";
import { findName, findNamed, sortedNames } from "../../../engine/names.ts";
import { type Board, boardOf, placeAt } from "./board.ts";
import type { Edition } from "./edition.ts";
import type { EditionChange } from "./events.ts";
import { isAlive } from "./house.ts";
import { adoptRules, RULE_NAMES, rulesOf, storedRule } from "./house-rules.ts";
import { afterOverride } from "./referee.ts";
import { refuse } from "./refusals.ts";
import { requireRoom } from "./setup.ts";
import type { Site } from "./state.ts";
import type { CustomCampaign, CustomPlay } from "./types.ts";

/** The file as it would be written today: with the house rules that the referee has set since. */
export const editionInForce = (campaign: CustomCampaign): Edition => ({
  ...boardOf(campaign.game).edition,
  rules: rulesOf(campaign),
});

function sectionChange(
  section: string,
  before: readonly { name: string }[],
  after: readonly { name: string }[],
): EditionChange[] {
  const spelled = (rows: readonly { name: string }[]): Map<string, string> =>
    new Map(rows.map((row) => [row.name, JSON.stringify(row)]));
  const [was, is] = [spelled(before), spelled(after)];
  const added = [...is.keys()].filter((name) => !was.has(name));
  const changed = [...is].filter(([name, row]) => was.has(name) && was.get(name) !== row).map(([name]) => name);
  const dropped = [...was.keys()].filter((name) => !is.has(name));
  return added.length + changed.length + dropped.length > 0
    ? [{ kind: "section", section, added, changed, dropped }]
    : [];
}

/** Each section as rows with a name. Links go by name, as an index moves when a place is put in before it. */
const sectionsOf = (board: Board): [string, { name: string }[]][] => {
  const { words, grid, places, features, finds = [], units, results, ranks, counters, events } = board.edition;
  const linked = places.map((place) => ({
    ...place,
    at: board.edition.isLaidOut ? null : place.at,
    links: place.links.map((at) => placeAt(board, at).name).sort(),
  }));
  return Object.entries({
    words: Object.entries(words).map(([name, word]) => ({ name, word })),
    grid: grid ? [{ name: `${grid.shape} ${grid.columns}x${grid.rows}` }] : [],
    places: linked,
    features,
    finds,
    units,
    results,
    ranks,
    counters: counters.map((name) => ({ name })),
    events,
  });
};

function changesTo(campaign: CustomCampaign, board: Board): EditionChange[] {
  const before = new Map(sectionsOf(boardOf(campaign.game)));
  const rules = rulesOf(campaign);
  return [
    ...RULE_NAMES.flatMap((name): EditionChange[] => {
      const [from, to] = [String(storedRule(rules, name)), String(storedRule(board.edition.rules, name))];
      return from === to ? [] : [{ kind: "rule", name, from, to }];
    }),
    ...sectionsOf(board).flatMap(([section, rows]) => sectionChange(section, before.get(section) ?? [], rows)),
  ];
}

/** Gives the state the new file's spelling of every name, drops what nobody needs, and refuses if more is gone. */
function carryOver(campaign: CustomCampaign, board: Board): void {
  const { game } = campaign;
  const old = boardOf(game);
  const { edition } = board;
  const lost = {
    places: new Set<string>(),
    classes: new Set<string>(),
    features: new Set<string>(),
    finds: new Set<string>(),
    grades: new Set<string>(),
  };
  const needing =
    (missing: Set<string>, find: (name: string) => string | undefined) =>
    (name: string): string => {
      const found = find(name);
      if (found === undefined) missing.add(name);
      return found ?? name;
    };
  // On a grid, a cell that is given a name, or another one, is the same place.
  const placeNow = (name: string): string | undefined =>
    (board.find(name) ?? board.find(old.find(name)?.cell ?? ""))?.name;
  const featureNow = (name: string): string | undefined => findNamed(edition.features, name)?.name;
  const [place, feature] = [needing(lost.places, placeNow), needing(lost.features, featureNow)];
  const findNow = (name: string): string | undefined => findNamed(edition.finds ?? [], name)?.name;
  const unitClass = needing(lost.classes, (name) => findNamed(edition.units, name)?.name);
  const grade = needing(lost.grades, (name) => findNamed(edition.results, name)?.name);
  const orNull = (name: string | null): string | null => (name === null ? null : (placeNow(name) ?? null));
  const placed = <T extends { place: string }>(rows: readonly T[]): T[] =>
    rows.flatMap((row) => [placeNow(row.place) ?? []].flat().map((name) => ({ ...row, place: name })));
  const sites = (rows: readonly Site[], spell: (name: string) => string, spellFind: typeof spell): Site[] =>
    placed(rows).map((site) => ({
      ...site,
      ...(site.find && { find: spellFind(site.find) }),
      added: site.added.map((each) => ({ ...each, name: spell(each.name) })),
      removed: site.removed.flatMap((name) => featureNow(name) ?? []),
    }));

  for (const site of game.sites) if (site.owner !== null) place(site.place);
  game.sites = sites(game.sites, feature, needing(lost.finds, findNow));
  for (const walkover of game.walkovers) walkover.place = place(walkover.place);
  game.steps = game.steps.flatMap((step) => {
    const [from, to] = [placeNow(step.from), placeNow(step.to)];
    return from && to ? [{ ...step, from, to }] : [];
  });
  for (const house of game.houses) {
    const { memory } = house;
    house.home &&= place(house.home);
    house.counters = house.counters.map(([name, value]) => [findName(edition.counters, name) ?? name, value]);
    for (const force of house.forces) {
      Object.assign(force, { place: force.place && place(force.place), cameFrom: orNull(force.cameFrom) });
      if (force.task.kind === "move")
        force.task = {
          ...force.task,
          to: placeNow(force.task.to) ?? force.task.to,
          via: force.task.via.flatMap((each) => placeNow(each) ?? []),
        };
    }
    for (const unit of house.units)
      if (isAlive(unit) && findNamed(old.edition.units, unit.class)) unit.class = unitClass(unit.class);
    for (const purchase of house.purchases)
      Object.assign(purchase, {
        place: place(purchase.place),
        name: (purchase.what === "unit" ? unitClass : feature)(purchase.name),
      });
    house.memory = {
      seen: memory.seen.map(({ turn, places }) => ({ turn, places: places.flatMap((name) => placeNow(name) ?? []) })),
      sites: sites(
        memory.sites,
        (name) => featureNow(name) ?? name,
        (name) => findNow(name) ?? name,
      ),
      forces: placed(memory.forces),
    };
  }
  for (const battle of campaign.battles) {
    battle.place = battle.detail.isClosed ? (placeNow(battle.place) ?? battle.place) : place(battle.place);
    for (const force of battle.detail.sides.flatMap(({ forces }) => forces)) force.cameFrom = orNull(force.cameFrom);
    const reported = isUnsettled(battle) && battle.proposal?.kind === "report" ? battle.proposal.outcome : undefined;
    if (reported?.grade) reported.grade = grade(reported.grade);
  }
  const { places, classes, features, finds, grades } = lost;
  if (places.size + classes.size + features.size + finds.size + grades.size > 0)
    refuse(old, {
      kind: "in-use",
      places: sortedNames(places),
      classes: sortedNames(classes),
      features: sortedNames(features),
      finds: sortedNames(finds),
      grades: sortedNames(grades),
    });
}

/** The file's rules replace those in force. Units that exist keep their figures. Tells what changes, and gives it. */
export function replaceEdition(play: CustomPlay, edition: Edition): EditionChange[] {
  play.edit();
  const { campaign } = play;
  const text = JSON.stringify(edition);
  const board = boardOf({ edition: text });
  const rules = rulesOf(campaign);
  if (campaign.turn > 0 && edition.rules.forces !== rules.forces) refuse(board, { kind: "forces-are-set" });
  if (edition.rules.last_turn !== rules.last_turn) LAST_TURN.parse(String(edition.rules.last_turn), campaign);
  if (campaign.turn === 0) requireRoom(board, campaign.houses.length);
  const changes = changesTo(campaign, board);
  carryOver(campaign, board);
  campaign.game.edition = text;
  adoptRules(campaign, edition.rules);
  afterOverride(campaign);
  // Before anybody has joined, it is the campaign's first file and no change to tell.
  if (changes.length > 0 && campaign.houses.length > 0) play.tell("public", { kind: "edition", changes });
  return changes;
}

/** Under fog, whether a place, class, feature or find is in use is a secret. It rests on the two files alone. */
export function mayDropSecret(current: Edition, next: Edition): boolean {
  const drops = (section: "places" | "units" | "features" | "finds"): boolean => {
    const kept = new Set(next[section]?.map(({ name }) => name));
    return current[section]?.some(({ name }) => !kept.has(name)) ?? false;
  };
  return current.rules.fog !== "off" && (["places", "units", "features", "finds"] as const).some(drops);
}
