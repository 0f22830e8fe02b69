import { required } from "../engine/lists.ts";
import type { View } from "../engine/view.ts";
import { clubWords } from "./club-words.ts";
import type { Gazette } from "./gazette/gazette.ts";
import type { Button, Form, Options, Picture, Post, Stamp } from "./post.ts";
import { heading } from "./scene.ts";
import { bold, clip, figure, names, plain } from "./text.ts";
import type { Wording } from "./wording.ts";

export const STORY_LIMITS = { characters: 1000, lines: 20, inTurn: 10, photoSide: 1600 };

/** A story as anybody may read it. */
export interface PlayerStory {
  number: number;
  /** Its battle's turn, or else that in which it was told. */
  turn: number;
  house: string;
  text: string;
  photo: string | null;
  battle: number | null;
}

export type StoryNotice =
  | { kind: "story"; campaign: string; stamp: Stamp; story: PlayerStory }
  /** Deletes the message of a story, and sends none. */
  | { kind: "story-down"; number: number };

export type StoryRefusal =
  | { kind: "empty-story" }
  | { kind: "story-too-long"; characters: number; lines: number }
  | { kind: "too-many-stories" }
  | { kind: "one-photo" }
  | { kind: "no-such-story"; number: number }
  | { kind: "no-story-of-yours" }
  | { kind: "not-your-story"; house: string };

export const STORY_REFUSALS: Wording<StoryRefusal> = {
  "empty-story": () => "A story needs some words or a photo: give `/story` a `text`, a `photo` or both.",
  "story-too-long": ({ characters, lines }) =>
    characters > STORY_LIMITS.characters
      ? `That is ${figure(characters)} characters, and a story has at most ${figure(STORY_LIMITS.characters)}. Shorten it, or post it in parts.`
      : `That is ${lines} lines, and a story has at most ${STORY_LIMITS.lines}. Join some, or post it in parts.`,
  "too-many-stories": () =>
    `A house posts at most ${STORY_LIMITS.inTurn} stories a turn, counting any taken down. Post this one in the channel yourself.`,
  "one-photo": () => "A story has one photo. Send them one at a time, and post each before you send the next.",
  "no-such-story": ({ number }) =>
    `There is no story ${number}, or it is down already. \`/takedown\` lists those that stand.`,
  "no-story-of-yours": () => "You have no story to take down here. `/story` posts one.",
  "not-your-story": ({ house }) =>
    `That story was posted for ${bold(house)} by somebody else. Only its author or the referee can take it down.`,
};

const quotation = (text: string): string[] =>
  text === "" ? [] : text.split("\n").map((line) => `> ${plain(line) || "\u200b"}`);

const photoOf = (hash: string, house: string): Picture => ({
  name: "photo.jpg",
  alt: `A photo posted by ${house}`,
  draw: async (stored) => Buffer.from(required(stored?.(hash), "photo").jpeg),
});

export const storyTitle = ({ house, battle }: PlayerStory): string =>
  `${plain(house)} writes${battle === null ? "" : ` of battle ${battle}`}`;

/** The player's words are all inside one quotation, between a title and a last line that they cannot write. */
export function storyPosts(notice: StoryNotice): Post[] {
  if (notice.kind === "story-down") return [];
  const { campaign, stamp, story } = notice;
  const card = {
    title: heading(campaign, `✍️ ${storyTitle(story)}`),
    lines: quotation(story.text),
    closing: `-# Story ${story.number}: a player's own account, not the referee's or mine.`,
    ...(story.photo !== null && { picture: photoOf(story.photo, story.house) }),
  };
  return [
    {
      cards: [card],
      controls: [[{ label: "Take down", command: "takedown", options: { story: story.number }, stamp }]],
    },
  ];
}

/** In a few words, and not yet escaped. */
export const storyLabel = ({ number, house, text }: PlayerStory): string =>
  `${number}. ${house}: ${clip(text.replace(/\s+/g, " "), 50) || "a photo"}`;

const QUOTED = { stories: 3, characters: 160 };

/** Puts the start of each story under its battle. */
export function withPlayerStories(gazette: Gazette, told: readonly PlayerStory[] = []): Gazette {
  const line = ({ house, text, photo }: PlayerStory): string => {
    const words = text && ` “${plain(clip(text.replace(/\s+/g, " "), QUOTED.characters))}”`;
    return `> ✍️ ${bold(house)} ${text ? "writes:" : "posted"}${words}${photo === null ? "" : text ? " 📷" : " a photo."}`;
  };
  const stories = gazette.stories.map((item) => {
    const own = told.filter(({ battle }) => battle !== null && item.battles?.includes(battle));
    const more = own.length - QUOTED.stories;
    return {
      ...item,
      lines: [...item.lines, ...own.slice(0, QUOTED.stories).map(line), ...(more > 0 ? [`> …and ${more} more.`] : [])],
    };
  });
  return { ...gazette, stories };
}

/** `options` names a `battle`, or a `turn` in which the reader's battle is looked for. */
export const storyButton = (options: Options, stamp: Stamp): Button => ({
  label: "Tell the story",
  command: "story form",
  options,
  stamp,
});

export const gazetteStoryButtons = (gazettes: readonly Gazette[], stamp: Stamp): Button[] =>
  gazettes
    .filter(({ stories }) => stories.some(({ battles }) => battles))
    .slice(-1)
    .map(({ turn }) => storyButton({ turn }, stamp));

export const storyForm = (stamp: Stamp, battle: number | undefined): Form => ({
  title: battle === undefined ? "Your story, for the channel" : `Battle ${battle}, for the channel`,
  command: "story",
  stamp,
  ...(battle !== undefined && { options: { battle } }),
  fields: [
    {
      name: "text",
      label: `Up to ${figure(STORY_LIMITS.characters)} characters`,
      hint: "Everyone will read this. To add a photo, send it to me by DM.",
      long: true,
    },
  ],
});

export const postedAnswer = (campaign: string, { number, house }: PlayerStory, stamp: Stamp): Post => ({
  text: `✅ Story ${number} goes to the channel of ${bold(campaign)} under the name of ${bold(house)}, and into its chronicle.`,
  controls: [[{ label: "Take down", command: "takedown", options: { story: number }, stamp }]],
});

/** `post` is the button that posts it as it is. */
export function photoQuestion(view: View, house: string, text: string, post: Button, battle: number | undefined): Post {
  const withBattle = view.battles.filter(({ number }) => number === battle);
  const lines = [
    `🖼️ Post this photo${text ? " and its words" : ""} in the channel of ${bold(view.name)}, as a story from ${bold(house)}?`,
    ...quotation(text),
    "Everyone will see it, so check that it shows none of your secrets.",
    ...withBattle.map(({ number, houses }) => `-# Battle ${number} is that of ${names(houses)}.`),
    view.turn === 0 && !view.words?.takesNoSheet
      ? clubWords(
          view,
        )`➡️ Press Post it, or do nothing. I cannot read a fleet from a picture: send the spreadsheet, or paste its cells.`
      : "➡️ Press Post it, or do nothing. I cannot read orders or results from a picture.",
  ];
  const buttons = withBattle.map(({ number }) => ({
    ...post,
    label: `Post with battle ${number}`,
    options: { ...post.options, battle: number },
  }));
  return { text: lines.join("\n"), controls: [[post, ...buttons]] };
}

export const takedownMenu = (stories: readonly PlayerStory[], stamp: Stamp): Post => ({
  text: "➡️ Which story shall I take down?",
  controls: [
    {
      command: "takedown",
      stamp,
      fills: "story",
      placeholder: "The latest stories…",
      choices: stories.slice(0, 25).map((story) => ({ label: storyLabel(story), value: `${story.number}` })),
    },
  ],
});

export const takedownQuestion = (story: PlayerStory, stamp: Stamp): Post => ({
  text: `⚠️ Take down story ${plain(storyLabel(story))}\nIts message, words and photo are deleted for good. A gazette or chronicle that is already posted keeps what it has of it.\n➡️ Press Confirm to take it down. To keep it, do nothing.`,
  controls: [
    [{ label: "Confirm", command: "takedown", options: { story: story.number, sure: true }, stamp, style: "danger" }],
  ],
});

export const takenDownByReferee = ({ number, house }: PlayerStory): Post => ({
  text: `⚖️ The referee took down story ${number}, from ${bold(house)}.`,
});
