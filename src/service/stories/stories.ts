import { bookedOn, housesOf } from "../../engine/battle.ts";
import { type Refuse, refuser } from "../../engine/refusal.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { type PlayerStory, STORY_LIMITS, type StoryRefusal } from "../../render/stories.ts";
import { type StoryRow, saveStory, storyRows } from "../../store/stories.ts";
import { campaignStamp, type LoadedCampaign, requireHouse } from "../loaded-campaign.ts";
import { mailChannel } from "../mail/mail.ts";
import { keepPicture, type PictureRow } from "../pictures/upload.ts";
import type { Caller } from "../service.ts";

export const refuse: Refuse<StoryRefusal> = refuser("stories");

/** What the public knows of a battle, and so all that may tie a story to it. */
function outlineOf({ world }: LoadedCampaign, number: number): StoryRow["battle"] {
  const battle = world.campaign.battles[number - 1];
  return battle ? { number, turn: battle.turn, houses: housesOf(battle) } : null;
}

/** A story whose battle a rewind has undone stands alone, until the same houses meet again under that number and turn. */
export function shown(loaded: LoadedCampaign, { number, turn, house, text, photo, battle }: StoryRow): PlayerStory {
  const own = battle && JSON.stringify(outlineOf(loaded, battle.number)) === JSON.stringify(battle) ? battle : null;
  const latest = loaded.world.campaign.turn;
  return { number, turn: own?.turn ?? Math.min(turn, latest), house, text, photo, battle: own?.number ?? null };
}

export const standingRows = ({ service, id }: LoadedCampaign): StoryRow[] =>
  storyRows(service.db, id).filter(({ userId }) => userId !== null);

export const storiesOf = (loaded: LoadedCampaign): PlayerStory[] =>
  standingRows(loaded).map((row) => shown(loaded, row));

/** The house's last battle that belongs to one of these turns. */
export const battleSince = (
  { world }: LoadedCampaign,
  house: string,
  from: number,
  to = Infinity,
): number | undefined =>
  world.campaign.battles.findLast(
    (battle) => bookedOn(battle) >= from && bookedOn(battle) <= to && housesOf(battle).includes(house),
  )?.number;

export function parseStory(typed: string): string {
  const text = typed
    .split(/\r\n|[\r\n\p{Zl}\p{Zp}]/u)
    .map((line) => line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ").trim())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  const [characters, lines] = [[...text].length, text.split("\n").length];
  if (characters > STORY_LIMITS.characters || lines > STORY_LIMITS.lines)
    refuse({ kind: "story-too-long", characters, lines });
  return text;
}

export function tellStory(
  loaded: LoadedCampaign,
  caller: Caller,
  told: { text: string; photo: PictureRow | undefined; battle: number | undefined },
): PlayerStory {
  const { service, id, world } = loaded;
  const { name, turn } = world.campaign;
  const house = requireHouse(loaded, caller);
  const text = parseStory(told.text);
  if (text === "" && !told.photo) refuse({ kind: "empty-story" });
  const battle =
    told.battle === undefined
      ? null
      : (outlineOf(loaded, told.battle) ?? refuseByRule({ kind: "no-such-battle", number: told.battle }));
  const earlier = storyRows(service.db, id);
  if (earlier.filter((row) => row.house === house && row.turn === turn).length >= STORY_LIMITS.inTurn)
    refuse({ kind: "too-many-stories" });

  const number = (earlier.at(-1)?.number ?? 0) + 1;
  const photo = told.photo ? keepPicture(loaded, told.photo) : null;
  const row = { campaignId: id, number, turn, house, userId: caller.userId, text, photo, battle, postedAs: null };
  saveStory(service.db, row);
  const story = shown(loaded, row);
  mailChannel(loaded, { kind: "story", campaign: name, stamp: campaignStamp(loaded), story });
  return story;
}
