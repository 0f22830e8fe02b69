import { Info } from "luxon";
import { z } from "zod";
import { arrivingHouses } from "../../engine/arrivals.ts";
import type { World } from "../../engine/campaign.ts";
import { ordersSchema } from "../../engine/campaign.ts";
import { hashOfSecret } from "../../engine/dice.ts";
import { houseRulesOf, ruleValue } from "../../engine/house-rules.ts";
import { groupBy } from "../../engine/lists.ts";
import { fold, nameFault, sortedNames } from "../../engine/names.ts";
import { parseCampaignName } from "../../engine/overrides.ts";
import { attempt } from "../../engine/refusal.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { seat, viewOf } from "../../engine/view.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/registry.ts";
import { requireInRange } from "../../intake/time/span.ts";
import { MOST_IN_TEAM } from "../seats/teams.ts";
import { type Snapshot, snapshotOf } from "../snapshots.ts";
import {
  type Archive,
  archiveSchema,
  type FiledArchive,
  type FiledSnapshot,
  MOST_TURNS,
  parsed,
  snapshotSchema,
} from "./archive.ts";
import { snapshotsIn } from "./bundles.ts";
import { checksumOf, MOST_UNPACKED_BYTES, unpack } from "./envelope.ts";
import { refuse } from "./refusals.ts";

const areDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

const rise = (numbers: readonly number[]): boolean => numbers.every((each, at) => each > (numbers[at - 1] ?? -1));

/** Refuses with the first part that does not hold. */
function demand(prefix: string, parts: Record<string, boolean>): void {
  const broken = Object.keys(parts).find((part) => !parts[part]);
  if (broken) refuse({ kind: "bad-part", part: `${prefix}${broken}` });
}

function checkWorld(ruleset: Ruleset, { campaign, drafts }: World, where: string): void {
  const { name, houses, turn, phase, battles, questions } = campaign;
  const arriving = arrivingHouses(campaign);
  const isHouse = (house: string): boolean => houses.includes(house);
  const figures = houseRulesOf(ruleset).filter(({ fallback }) => typeof fallback === "number");
  demand(`${where}.`, {
    "campaign.name": attempt(() => parseCampaignName(name)).ok,
    "campaign.turn": turn <= MOST_TURNS && (turn > 0 || phase === "setup" || phase === "over"),
    "campaign.houses":
      houses.length <= ruleset.setup.houses.most &&
      (turn === 0 || houses.length >= ruleset.setup.houses.fewest) &&
      areDistinct(houses.map(fold)) &&
      sortedNames(houses).every((house, at) => house === houses[at] && !nameFault(house, () => false)),
    "campaign.arrivals":
      (turn > 0 || arriving.length === 0) &&
      houses.length + arriving.length <= ruleset.setup.houses.most &&
      areDistinct([...houses, ...arriving].map(fold)) &&
      arriving.every((house) => !nameFault(house, () => false)),
    "campaign.houseRules": figures.every(
      (rule) => attempt(() => rule.parse(String(ruleValue(campaign, rule)), { ...campaign, turn: 0 })).ok,
    ),
    "campaign.battles": battles.every(
      (battle, at) =>
        battle.number === at + 1 &&
        battle.turn <= turn &&
        battle.sides.length > 0 &&
        areDistinct(battle.sides.map(({ house }) => house)) &&
        battle.sides.every(({ house, unseated = false }) => unseated !== isHouse(house)) &&
        (battle.postponed ? !!ruleset.battles.postpone && battle.status !== "open" : battle.status !== "postponed") &&
        (battle.status === "reported") === (battle.proposal !== null),
    ),
    "campaign.questions":
      areDistinct(questions.map(({ house, id }) => `${id} ${house}`)) &&
      questions.every(({ house, options, fallback }) => isHouse(house) && options.includes(fallback)),
    "campaign.rolled": campaign.rolled.every(([, count]) => count > 0),
    drafts: areDistinct(drafts.map(({ house }) => house)) && drafts.every(({ house }) => isHouse(house)),
  });
}

function checkArchive(ruleset: Ruleset, archive: FiledArchive): void {
  const { world, dice, seats, journal, events, faces, clock } = archive;
  const { turn, phase } = world.campaign;
  const houses = [...world.campaign.houses, ...arrivingHouses(world.campaign)];
  const { schedule } = clock;
  const actionSchema = z.object({ house: z.string(), orders: ordersSchema(ruleset), submit: z.boolean() });
  checkWorld(ruleset, world, "world");
  demand("", {
    dice:
      (dice.secret !== null) === (phase === "over") &&
      [dice, ...dice.earlier].every(({ secret, hash }) => secret === null || hashOfSecret(secret) === hash),
    seats:
      seats.length <= MOST_IN_TEAM * houses.length &&
      areDistinct(seats.map(({ house, slot }) => `${slot} ${house}`)) &&
      seats.every(
        ({ house, slot, userId }) =>
          houses.includes(house) &&
          (slot === 0 ||
            (userId !== null &&
              seats.some((first) => first.house === house && first.slot === 0 && first.userId !== null))),
      ) &&
      houses.every((house) => seats.some((seat) => seat.house === house && seat.slot === 0)) &&
      areDistinct(seats.flatMap(({ userId }) => userId ?? [])) &&
      seats.every(({ userId, computer }) => !computer || userId === null),
    clock:
      schedule === null ||
      (schedule.kind === "span"
        ? attempt(() => requireInRange(schedule.ms)).ok
        : Info.normalizeZone(schedule.zone).isValid),
    // A corrected report plays its turn's orders again.
    journal:
      rise(journal.map(({ id }) => id)) &&
      journal.every(({ action }) => action.kind !== "orders" || actionSchema.safeParse(action).success),
    events: events.flat().every((told) => told.turn <= turn),
    faces: rise(faces.map(({ id }) => id)),
  });
}

/** As every house would see it in a report or the chronicle. */
function lookAt(game: Game, { world, entry }: FiledSnapshot): Snapshot {
  try {
    for (const house of world.campaign.houses) game.presenter.orders(viewOf(game.ruleset, world, seat(house)));
    return snapshotOf(game, world, entry);
  } catch {
    return refuse({ kind: "unplayable" });
  }
}

/** One at a time, as all of a long campaign's worlds would not fit in memory. */
function readSnapshots(game: Game, archive: FiledArchive): Snapshot[] {
  const schema = snapshotSchema(game.ruleset);
  const snapshots: Snapshot[] = [];
  let size = 0;
  for (const row of snapshotsIn(archive.snapshots)) {
    const snapshot = parsed(schema, row, ["snapshots", snapshots.length]);
    const { turn, world } = snapshot;
    checkWorld(game.ruleset, world, `snapshots[${snapshots.length}].world`);
    demand("", {
      snapshots:
        turn > (snapshots.at(-1)?.turn ?? -1) &&
        turn <= archive.world.campaign.turn &&
        turn === world.campaign.turn &&
        world.campaign.phase !== "over",
    });
    const kept = lookAt(game, snapshot);
    size += kept.world.length;
    if (size > MOST_UNPACKED_BYTES) refuse({ kind: "too-heavy" });
    snapshots.push(kept);
  }
  return snapshots;
}

/** Reads an export, and refuses one whose parts are misshapen or contradict each other. The trial comes after this. */
export function readArchive(bytes: Buffer): Archive {
  const parts = unpack(bytes);
  if (parts.checksum !== checksumOf(parts)) refuse({ kind: "edited" });
  const game = GAMES.find(({ ruleset }) => ruleset.id === parts.rules);
  if (!game) refuse({ kind: "unknown-game", rules: String(JSON.stringify(parts.rules)).replaceAll('"', "") });
  const archive = parsed(archiveSchema(game.ruleset), parts);
  checkArchive(game.ruleset, archive);
  return {
    ...archive,
    journal: archive.journal.map((entry) => ({ ...entry, rolls: JSON.stringify(entry.rolls) })),
    events: archive.events
      .flatMap((told) => groupBy(told, ({ turn }) => `${turn}`))
      .map((told) => ({ turn: told[0].turn, events: JSON.stringify(told) })),
    snapshots: readSnapshots(game, archive),
  };
}
