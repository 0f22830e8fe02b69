import { and, eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Draft } from "../engine/campaign.ts";
import { sum } from "../engine/lists.ts";
import { type Db, memoryOf, prepared } from "./database.ts";
import type { Cached } from "./row-cache.ts";
import { drafts } from "./schema.ts";

const id = sql.placeholder("id");
const house = sql.placeholder("house");

const queries = prepared((db) => ({
  drafts: db
    .select({ json: sql<string>`${drafts.draft}` })
    .from(drafts)
    .where(eq(drafts.campaignId, id))
    .prepare(),
  saveDraft: db
    .insert(drafts)
    .values({ campaignId: id, house, draft: sql`${sql.placeholder("json")}` })
    .onConflictDoUpdate({ target: [drafts.campaignId, drafts.house], set: { draft: sql`excluded.draft` } })
    .prepare(),
  dropDraft: db
    .delete(drafts)
    .where(and(eq(drafts.campaignId, id), eq(drafts.house, house)))
    .prepare(),
}));

/** What `undo` goes back to is mostly the same orders, so those are stored as their places among the present ones. */
function packDraft(draft: Draft): string {
  const places = new Map(draft.orders.map((order, place) => [order, place]));
  return JSON.stringify({ ...draft, before: draft.before?.map((order) => places.get(order) ?? order) ?? null });
}

export function unpackDraft(json: string): unknown {
  const { before, ...draft } = JSON.parse(json) as Draft;
  return {
    ...draft,
    before: before?.map((order) => (typeof order === "number" ? draft.orders[order] : order)) ?? null,
  };
}

const sizes = new WeakMap<Draft, number>();

/** Sorted, so that it makes no difference whether they come from the disk or from memory. */
const keptDrafts = (all: readonly Draft[]): Cached<Draft[]> => ({
  value: all.toSorted((a, b) => (a.house < b.house ? -1 : 1)),
  size: sum(all.map((draft) => sizes.get(draft) ?? 0)),
});

export const draftsOf = (db: Db, id: number, schema: z.ZodType<Draft>): Draft[] =>
  memoryOf(db).recall("drafts", id, () =>
    keptDrafts(
      queries(db)
        .drafts.all({ id })
        .map(({ json }) => {
          const draft = schema.parse(unpackDraft(json));
          sizes.set(draft, json.length);
          return draft;
        }),
    ),
  );

/** Writes only the drafts that changed: orders are far more frequent than anything else. */
export function saveDrafts(db: Db, id: number, before: readonly Draft[], after: readonly Draft[]): void {
  const stored = memoryOf(db).peek<Draft[]>("drafts", id)?.value;
  for (const draft of after.filter((each) => !before.includes(each))) {
    const json = packDraft(draft);
    queries(db).saveDraft.run({ id, house: draft.house, json });
    sizes.set(draft, json.length);
  }
  for (const { house } of before)
    if (!after.some((draft) => draft.house === house)) queries(db).dropDraft.run({ id, house });
  // `after` is all that is stored only if `before` was.
  if (stored === before) memoryOf(db).keep("drafts", id, keptDrafts(after));
}
