import { z } from "zod";
import { attempt } from "../../engine/refusal.ts";
import { saveStory } from "../../store/stories.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import { parseStory, standingRows } from "./stories.ts";

const whole = z.int().min(0).max(1_000_000);
const name = z.string().max(200);

const filedSchema = z.object({
  number: whole,
  turn: whole,
  house: name,
  userId: z.string().regex(/^\d{1,20}$/),
  text: z.string().refine((text) => attempt(() => parseStory(text)).ok),
  photo: name.nullable(),
  battle: z.object({ number: whole, turn: whole, houses: z.array(name) }).nullable(),
});
export type FiledStory = z.infer<typeof filedSchema>;

export const filedStoriesSchema = z
  .array(filedSchema)
  .refine((stories) => stories.every(({ number }, at) => number > (stories[at - 1]?.number ?? 0)));

export const storiesToExport = (loaded: LoadedCampaign): FiledStory[] =>
  standingRows(loaded).flatMap(({ campaignId: _, postedAs: __, userId, ...story }) =>
    userId ? [{ ...story, userId }] : [],
  );

/** They are not posted again. */
export function importStories({ db }: Service, campaignId: number, stories: readonly FiledStory[]): void {
  for (const story of stories) saveStory(db, { ...story, campaignId });
}
