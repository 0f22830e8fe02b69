import { draftOf } from "../../src/engine/campaign.ts";
import { required } from "../../src/engine/lists.ts";
import type { Game } from "../../src/games/game.ts";
import { everyComponent, type Message, textOf } from "../../src/practice/standin/standin.ts";
import { Club, HOUSES } from "./club.ts";

/** One message, or one edit of it. `news` leaves out the lines that an edit did not change. */
interface Sent {
  message: Message;
  isEdit: boolean;
  text: string;
  news: string;
}

export interface Count {
  words: number;
  newWords: number;
  pictures: number;
}

export interface Season {
  /** What each player was sent in each turn with no battle of that player's, and none that anybody had to play. */
  quiet: Count[];
  /** What each player was sent in each turn in which that player fought one battle. */
  battle: Count[];
  presses: number;
  /** All that the first house's player was sent. */
  transcript: string;
}

const wordsIn = (text: string): number => text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;

const countOf = (sent: readonly Sent[]): Count => ({
  words: wordsIn(sent.map(({ text }) => text).join(" ")),
  newWords: wordsIn(sent.map(({ news }) => news).join(" ")),
  pictures: sent.flatMap(({ message }) => message.files).length,
});

function record(club: Club): Sent[] {
  const sent: Sent[] = [];
  const { standIn } = club.runner;
  const textIn = (message: Message): string => textOf({ ...message, components: [] });
  const seen = standIn.messagesSeenBy(club.playerOf("ref"));
  const before = new Map(seen.map((message) => [message.id, textIn(message).split("\n")]));
  standIn.onMessage((message, change) => {
    if (message.author !== "bot" || message.loading || change === "deleted") return;
    const text = textIn(message);
    const old = before.get(message.id);
    const lines = text.split("\n");
    before.set(message.id, lines);
    const news = lines.filter((line) => !old?.includes(line)).join("\n");
    sent.push({ message: { ...message }, isEdit: !!old, text, news });
  });
  return sent;
}

/** From Give orders to Submit, by a shortcut button or else each menu's first entry. A menu takes two: to open, and to pick. */
async function pressesForOrder(club: Club): Promise<number> {
  const { testBot, standIn } = club.runner;
  const house = required(HOUSES[0], "house");
  const player = club.playerOf(house);
  const draft = () => draftOf(club.loaded.world, house);
  let presses = 0;
  async function press(label: RegExp): Promise<void> {
    const message = required(standIn.messagesSeenBy(player).at(-1), "message");
    const controls = [...everyComponent(message.components)];
    const button = controls.find((each) => each.type === 2 && label.test(each.label ?? ""));
    const control = required(button ?? controls.find(({ type }) => type === 3), `${label}`);
    const values = control.type === 3 ? control.options.slice(0, 1).map(({ value }) => value) : undefined;
    presses += values ? 2 : 1;
    if ("custom_id" in control)
      await testBot.act(() => standIn.press(player, message, control.custom_id ?? "", values));
  }
  await press(/^Give orders$/);
  while (draft().orders.length === 0 && presses < 20) await press(/^(Send miners|Capture .+|Fight)$/);
  await press(/^Submit$/);
  if (!draft().submitted || draft().orders.length === 0) throw new Error("The panel gave no order.");
  await testBot.act(() => standIn.say(player, "clear"));
  return presses;
}

function transcriptOf(sent: readonly Sent[]): string {
  const entry = ({ message, isEdit, text, news }: Sent): string => {
    const labels = [...everyComponent(message.components)].flatMap((each) =>
      each.type === 2 ? `[${each.label}]` : [],
    );
    const where = message.audience === "public" ? "channel" : "private";
    const files = message.files.map(({ name }) => `(${name})`);
    return `--- ${where}${isEdit ? ", edited" : ""}: ${wordsIn(text)} words\n${isEdit ? news : `${text}\n${[...files, ...labels].join(" ")}`}`;
  };
  return sent.map(entry).join("\n");
}

/** With `isIdle`, the players give orders in the first turn, which is not counted, and then only submit. */
export async function playSeason(game: Game, turns: number, isIdle = false, seed = "words"): Promise<Season> {
  const club = await Club.open(game, seed);
  const season: Season = { quiet: [], battle: [], presses: await pressesForOrder(club), transcript: "" };
  if (isIdle) await club.playTurn();
  const sent = record(club);
  for (let played = 0; played < turns && club.loaded.world.campaign.phase !== "over"; played++) {
    const { turn } = club.loaded.world.campaign;
    sent.length = 0;
    const hasFought = await club.playTurn(!isIdle);
    const { battles, phase } = club.loaded.world.campaign;
    const fought = battles.filter((battle) => battle.turn === turn);
    for (const house of HOUSES) {
      const { id } = club.playerOf(house);
      const own = sent.filter(({ message: { audience } }) => audience === "public" || audience.id === id);
      if (house === HOUSES[0]) season.transcript += `\n===== Turn ${turn} =====\n${transcriptOf(own)}\n`;
      if (phase === "over") continue;
      const its = fought.filter(({ sides }) => sides.some((side) => side.house === house)).length;
      if (its === 0 && !hasFought) season.quiet.push(countOf(own));
      if (its === 1) season.battle.push(countOf(own));
    }
  }
  await club.runner.close();
  return season;
}
