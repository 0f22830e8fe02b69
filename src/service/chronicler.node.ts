import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type World, worldSchema } from "../engine/campaign.ts";
import type { AddressedEvent } from "../engine/events.ts";
import { REFEREE, seat, viewOf } from "../engine/view.ts";
import { chronicleOf } from "../render/chronicle.ts";
import type { Chapter, Chronicle } from "../render/standings.ts";
import { type Packed, unpackJson } from "../store/packing.ts";
import { gameOf } from "./games.ts";

/** Large parts travel as JSON, which costs the bot's own thread least. */
export interface ChronicleJob {
  rules: string;
  /** The world as the campaign ended. */
  end: string;
  snapshots: { turn: number; world: Packed }[];
  events: { turn: number; events: string }[];
}

export default function write({ rules, end, snapshots, events }: ChronicleJob): Chronicle {
  const { ruleset, presenter } = gameOf(rules);
  const schema = z.compile(worldSchema(ruleset));
  // A long campaign's worlds would not all fit in memory.
  const worlds = new LRUCache<Packed, World>({ max: 1, memoMethod: (packed) => schema.parse(unpackJson(packed)) });
  const chapters = snapshots.map(
    ({ turn, world }): Chapter => ({
      turn,
      get houses() {
        return worlds.memo(world).campaign.houses;
      },
      viewOf: (house) => viewOf(ruleset, worlds.memo(world), seat(house)),
      told: events.filter((row) => row.turn === turn).flatMap((row) => JSON.parse(row.events) as AddressedEvent[]),
    }),
  );
  return chronicleOf(chapters, viewOf(ruleset, JSON.parse(end) as World, REFEREE), presenter);
}
