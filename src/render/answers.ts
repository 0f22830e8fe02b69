import type { Worded } from "../engine/words.ts";
import type { SeatChange } from "../service/journal-actions.ts";
import { inClubWords } from "./club-words.ts";
import { nextStep } from "./next-step.ts";
import type { Post } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import type { Scene } from "./scene.ts";
import { heading } from "./scene.ts";
import { bold, mention, names, plain, shipRuns } from "./text.ts";

/** Says that something was done, and then what the reader can do next. A DM also names the campaign. */
export function donePost(scene: Scene, presenter: Presenter, isDm: boolean, lines: readonly string[]): Post {
  const { line, buttons } = nextStep(scene, presenter);
  return { text: `✅ ${isDm ? `${bold(scene.view.name)}: ` : ""}${[...lines, line].join("\n")}`, controls: [buttons] };
}

/** What a player's command answers in a line or two. */
export const ANSWERS = {
  joined: (house: string) => `You command ${bold(house)}.`,
  left: (house: string) => `✅ You have left ${bold(house)}.\n➡️ \`/campaign list\` shows what else is on.`,
  pictureNotRead: "🖼️ I read the text of that message, but I cannot read its picture.",
  template: (worded: Worded, price: string) =>
    inClubWords(
      worded,
      `Put your own ships in place of the examples: one row a kind of ship, with \`${price}\` for one ship and its crew.\n➡️ Then send it to me by DM, or with \`/fleet import\`.`,
    ),
  undone: "↩️ Your last change is undone.",
  shareWithWhom: (place: string) => `➡️ Pick the house that gets your report of ${place}. Nobody else is told.`,
  storyTakenDown: (number: number) => `✅ Story ${number} is taken down.`,
};

/** The same for a referee's command. */
export const REFEREE_ANSWERS = {
  seated({ house, from, to, withHouse }: SeatChange): string {
    if (!to) return withHouse ? `${bold(house)} is struck off.` : `The seat of ${bold(house)} is empty.`;
    if (!withHouse)
      return `${mention(to)} commands ${bold(house)}.${from ? ` If ${mention(from)} was meant to play on too, seat them again, and they invite a team-mate with \`/team add\`.` : ""}`;
    return `${mention(to)} commands a new house, ${bold(house)}. If that name was a slip, \`/ref seat\` with it and no player strikes it off.`;
  },
  refereeAdded: (userId: string) => `${mention(userId)} is now a referee.`,
  refereeRemoved: (userId: string) => `${mention(userId)} is no longer a referee.`,
  computerSeated: (house: string) => `The computer plays ${bold(house)}.`,
  moved: (campaign: string) => `${bold(campaign)} goes on in this channel.`,
  shipsAdded: (ships: readonly string[], house: string) => `Added ${plain(shipRuns(ships))} to ${bold(house)}.`,
  shipsRemoved: (ships: readonly string[], house: string) => `Removed ${plain(shipRuns(ships))} from ${bold(house)}.`,
  announced: "Announced in the channel.",
  whispered(house: string, byDm: boolean, turn: number): string {
    const sent = byDm ? `Sent to ${bold(house)} alone.` : `${bold(house)} gets no DMs until its player acts here.`;
    return turn > 0 ? `${sent} It can also be read with \`/report turn:${turn}\`.` : sent;
  },
  diceEntered: (roll: string, faces: readonly number[]) =>
    faces.length === 0
      ? `I will roll ${bold(roll)} myself.`
      : `The next rolls of ${bold(roll)} will be ${faces.join(", ")}.`,
  revealed: "Done: see the channel.",
  ruleSet: "The house rule is set and announced.",
  peeking: "Your `/ref` commands reach every house's secrets for the rest of this turn.",
  rewound: (turn: number, canUndo: boolean) =>
    `Rewound to turn ${turn}, and announced.${canUndo ? " `/ref undo` takes that back." : ""}`,
  takenBack: "Taken back, and announced.",
  battleCreated: (number: number) => `Battle ${number} is created, and its sides have their briefing.`,
  battleCancelled: (number: number) => `Battle ${number} is cancelled.`,
};

/** For `/ref tables` and `/ref enemy`. */
export const TABLE_ANSWERS = {
  editThis: (campaign: string) =>
    `${heading(campaign, "House defaults")}\n➡️ Edit this file, and send it back with \`/ref tables file:\`. It is checked before anything changes.`,
  replaced: (tables: readonly string[]) =>
    tables.length > 0 ? `Replaced and announced: ${names(tables)}.` : "Those tables are in force already.",
  sameFile: "That file says what is in force already.",
  newFile: "The new file is in force. `/ref undo` takes it back.",
  backdrop: (hasPicture: boolean) =>
    `${hasPicture ? "The map is drawn on your picture" : "The map has no picture"} from now on. \`/ref undo\` takes that back.`,
  enemySheet: "New contacts take these ships in turn.",
};
