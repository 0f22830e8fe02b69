import { housesOf } from "../../engine/battle.ts";
import { attempt } from "../../engine/refusal.ts";
import { PUBLIC } from "../../engine/view.ts";
import { ANSWERS } from "../../render/answers.ts";
import {
  photoQuestion,
  postedAnswer,
  STORY_LIMITS,
  storyForm,
  storyLabel,
  takedownMenu,
  takedownQuestion,
} from "../../render/stories.ts";
import { campaignStamp, type LoadedCampaign, requireHouse, seatOf, viewFor } from "../../service/loaded-campaign.ts";
import { campaignsOf } from "../../service/locate.ts";
import { holdForChoice } from "../../service/mail/inbox.ts";
import { readText } from "../../service/orders.ts";
import { type PictureRow, readPicture } from "../../service/pictures/upload.ts";
import { battleSince, parseStory, refuse, shown, tellStory } from "../../service/stories/stories.ts";
import { removableBy, requireRemovable, takeDown } from "../../service/stories/takedown.ts";
import {
  type Call,
  type Choice,
  type Command,
  campaignCommand,
  type FormCommand,
  findCampaign,
  flag,
  optionalInteger,
  optionalText,
} from "../command.ts";
import { KEPT } from "../links.ts";

/** The small copy takes the upload's place, so that a request which waits for a button keeps nothing else. */
async function readPhoto(call: Call): Promise<PictureRow | undefined> {
  const upload = call.picture ?? call.file;
  if (!upload) return undefined;
  call.file = undefined;
  const found = attempt(() => findCampaign(call));
  if (found.ok) requireHouse(found.value, call.caller);
  const photo = await readPicture(upload.bytes, STORY_LIMITS.photoSide);
  call.file = { name: "photo.jpg", bytes: photo.jpeg };
  return photo;
}

/** Whether a photo sent with these words is meant as a story: in none of the sender's campaigns could they be orders. */
export function isCaption({ service, caller }: Call, text: string): boolean {
  const seats = campaignsOf(service, caller.userId).flatMap((loaded) => {
    const house = seatOf(loaded, caller.userId)?.house;
    return house === undefined ? [] : [{ loaded, house }];
  });
  const isChat = ({ loaded, house }: (typeof seats)[number]): boolean => {
    const reading = attempt(() => readText(loaded, house, text));
    return reading.ok && reading.value.kind === "chat";
  };
  return seats.length > 0 && (text.trim() === "" || seats.every(isChat));
}

/** A photo sent by DM. Nothing of it is posted until its sender says so. */
export const photoMessage = campaignCommand({
  name: "photo",
  load: readPhoto,
  run(loaded, call, photo) {
    const { service, caller } = call;
    const house = requireHouse(loaded, caller);
    const text = parseStory(optionalText(call, "text") ?? "");
    const file = { name: "photo.jpg", base64: (photo ?? refuse({ kind: "empty-story" })).jpeg.toString("base64") };
    holdForChoice(service, caller, { command: "story", options: { text }, file });
    const post = { label: "Post it", command: KEPT, options: { id: caller.requestId }, stamp: campaignStamp(loaded) };
    const battle = battleSince(loaded, house, loaded.world.campaign.turn - 1);
    return photoQuestion(viewFor(loaded, PUBLIC), house, text, { ...post, style: "primary" }, battle);
  },
});

const battleChoices = (call: Call): Choice[] =>
  findCampaign(call)
    .world.campaign.battles.map((battle) => ({
      name: `Battle ${battle.number}: ${housesOf(battle).join(" v ")}, turn ${battle.turn}`,
      value: battle.number,
    }))
    .reverse();

const removable = (loaded: LoadedCampaign, { caller }: Call) =>
  removableBy(loaded, caller.userId).map((row) => shown(loaded, row));

export const STORY_COMMANDS: Command[] = [
  campaignCommand({
    name: "story",
    description: "Post an account of a battle, a taunt or a photo, under your house's name",
    options: [
      { name: "text", description: `Your words: up to ${STORY_LIMITS.characters} characters` },
      { name: "photo", description: "A photo of the table: up to 20 MB", type: "file" },
      { name: "battle", description: "The battle that it tells of", type: "integer", suggest: battleChoices },
    ],
    load: readPhoto,
    run(loaded, call, photo) {
      const told = { text: optionalText(call, "text") ?? "", photo, battle: optionalInteger(call, "battle") };
      return postedAnswer(loaded.world.campaign.name, tellStory(loaded, call.caller, told), campaignStamp(loaded));
    },
  }),
  photoMessage,
  campaignCommand({
    name: "takedown",
    description: "Take down a story of yours, or as referee any. It asks first",
    options: [
      {
        name: "story",
        description: "Its number",
        type: "integer",
        suggest: (call) =>
          removable(findCampaign(call), call).map((story) => ({ name: storyLabel(story), value: story.number })),
      },
    ],
    run(loaded, call) {
      const [number, stamp] = [optionalInteger(call, "story"), campaignStamp(loaded)];
      if (number === undefined) {
        const stories = removable(loaded, call);
        return stories.length > 0 ? takedownMenu(stories, stamp) : refuse({ kind: "no-story-of-yours" });
      }
      if (!flag(call, "sure"))
        return takedownQuestion(shown(loaded, requireRemovable(loaded, call.caller, number)), stamp);
      takeDown(loaded, call.caller, number);
      return { text: ANSWERS.storyTakenDown(number) };
    },
  }),
];

export const storyFormCommand: FormCommand = {
  name: "story form",
  form(call) {
    const loaded = findCampaign(call);
    const [house, turn] = [requireHouse(loaded, call.caller), optionalInteger(call, "turn")];
    const battle =
      optionalInteger(call, "battle") ?? (turn === undefined ? undefined : battleSince(loaded, house, turn, turn));
    return storyForm(campaignStamp(loaded), battle);
  },
};
