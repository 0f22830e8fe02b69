import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type World, worldSchema } from "../engine/campaign.ts";
import type { AddressedEvent } from "../engine/events.ts";
import { PUBLIC, REFEREE, seat, type View, viewOf } from "../engine/view.ts";
import { answerParent } from "../platform/child-process.ts";
import { type BookTurn, bookHtml } from "../render/book/book.ts";
import { type DoneAtOnce, logOf } from "../render/book/log.ts";
import type { Plate } from "../render/book/plates.ts";
import { type Gazette, gazetteOf } from "../render/gazette/gazette.ts";
import { turnsClosedBy } from "../render/gazette/post.ts";
import { type Chart, standingsChart } from "../render/pictures/chart.ts";
import type { Picture, StoredPicture } from "../render/post.ts";
import type { Chapter, Chronicle } from "../render/standings.ts";
import type { PlayerStory } from "../render/stories.ts";
import { type Packed, unpackJson } from "../store/packing.ts";
import { MOST_UPLOAD_BYTES } from "./data/envelope.ts";
import { gameOf } from "./games.ts";
import { visibleTo } from "./mail/visible-events.ts";

/** Large parts travel as JSON, which costs the bot's own thread least. */
export interface ChronicleJob {
  rules: string;
  /** The world as the campaign ended. */
  end: string;
  snapshots: { turn: number; world: Packed }[];
  events: { turn: number; events: string }[];
  done: (DoneAtOnce & { turn: number })[];
  stories: PlayerStory[];
  pictures: Map<string, StoredPicture>;
  chart: Chart;
  drawsMaps: boolean;
}

export type WrittenChronicle = Extract<Chronicle, { book: Buffer }>;

/** The chart goes in the same message. */
const MOST_BOOK_BYTES = MOST_UPLOAD_BYTES - 2 ** 19;

async function write(job: ChronicleJob): Promise<WrittenChronicle> {
  const { ruleset, presenter } = gameOf(job.rules);
  const schema = z.compile(worldSchema(ruleset));
  // A long campaign's worlds would not all fit in memory.
  const worlds = new LRUCache<Packed, World>({ max: 2, memoMethod: (packed) => schema.parse(unpackJson(packed)) });
  const snapshots = new Map(job.snapshots.map(({ turn, world }) => [turn, world]));
  const last = JSON.parse(job.end) as World;
  const end = viewOf(ruleset, last, REFEREE);
  const ends = new Map(last.campaign.houses.map((house) => [house, viewOf(ruleset, last, seat(house))]));
  const endOf = (house: string | null): View => ends.get(house ?? "") ?? end;
  const rows = job.events.flatMap((row) => JSON.parse(row.events) as AddressedEvent[]);
  const toldIn = (turn: number): AddressedEvent[] => rows.filter((each) => each.turn === turn);
  const closed = new Set(
    turnsClosedBy(
      visibleTo(
        PUBLIC,
        rows.filter(({ event }) => event.kind === "turn-opened" || event.kind === "ended"),
      ),
    ),
  );

  const chapters = job.snapshots.map(
    ({ turn, world }): Chapter => ({
      turn,
      get houses() {
        return worlds.memo(world).campaign.houses;
      },
      viewOf: (house) => viewOf(ruleset, worlds.memo(world), seat(house)),
      told: toldIn(turn),
    }),
  );

  const drawn = (alt: string, picture: () => Picture): Plate | undefined =>
    job.drawsMaps
      ? {
          alt,
          bytes: () =>
            picture()
              .draw((hash) => job.pictures.get(hash))
              .catch(() => undefined),
        }
      : undefined;

  const trueMap = (view: View): Picture => presenter.map({ ...view, isDisclosed: true });

  function photoOf({ photo, house }: PlayerStory): Plate | undefined {
    return photo === null
      ? undefined
      : { alt: `A photo posted by ${house}`, bytes: async () => job.pictures.get(photo)?.jpeg };
  }

  function gazetteFor(turn: number): Gazette | undefined {
    if (!closed.has(turn)) return undefined;
    // The next turn's snapshot is the world that this turn left behind.
    const next = snapshots.get(turn + 1);
    const view = viewOf(ruleset, next ? { ...worlds.memo(next), drafts: [] } : last, PUBLIC);
    const gazette = gazetteOf(turn, visibleTo(PUBLIC, toldIn(turn)), view, presenter);
    // As in the channel, a live game's turn of routine moves has none.
    return presenter.live && gazette.stories.length === 0 ? undefined : gazette;
  }

  function bookTurn(turn: number): BookTurn {
    const world = snapshots.get(turn);
    const chapter = chapters.find((each) => each.turn === turn);
    const done = job.done.filter((each) => each.turn === turn);
    return {
      turn,
      map: world && drawn(`The true map of turn ${turn}`, () => trueMap(viewOf(ruleset, worlds.memo(world), REFEREE))),
      log: logOf({ told: toldIn(turn), done, chapter }, endOf, presenter),
      gazette: gazetteFor(turn),
      stories: job.stories.filter((story) => story.turn === turn).map((story) => ({ story, photo: photoOf(story) })),
    };
  }

  const turns = [...new Set([...rows, ...job.snapshots, ...job.done, ...job.stories].map(({ turn }) => turn))]
    .sort((a, b) => a - b)
    .map(bookTurn)
    .filter(({ map, log, gazette, stories }) => map || gazette || log.length + stories.length > 0);
  const digest = presenter.gameChronicle?.digest?.(chapters, end) ?? [];
  const chart = standingsChart(job.chart);
  const book = {
    end,
    standing: (house: string) => presenter.standing(end, house),
    digest,
    chart: drawn(chart.alt, () => chart),
    lastMap: drawn("The true map at the end", () => trueMap(end)),
    turns,
  };
  return { digest, book: Buffer.from(await bookHtml(book, MOST_BOOK_BYTES)) };
}

answerParent(write);
