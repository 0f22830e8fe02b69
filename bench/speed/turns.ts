import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Bot } from "../../src/discord/bot.ts";
import { PUBLIC } from "../../src/engine/view.ts";
import { StandIn } from "../../src/practice/standin/standin.ts";
import { act } from "../../src/service/act.ts";
import { loadCampaign, viewFor } from "../../src/service/loaded-campaign.ts";
import { mailReferees } from "../../src/service/mail/mail.ts";
import { Service } from "../../src/service/service.ts";
import { giveOrders, median, NOBODY, scratch, startBelt, userIds } from "./belt.ts";

const WARM_UP_TURNS = 10;
/** Long enough for the bot to have earned back the requests of the seal before. */
const APART_MS = 70;

/** A campaign of 8 houses at that turn. Each call decides and commits a turn, with its reports, and gives the milliseconds. */
function campaignAt(turn: number, ships: number): () => number {
  const service = new Service({ databasePath: join(scratch(), "bot.db") });
  const id = startBelt(service, { place: { guildId: "1", channelId: "2" }, userIds: userIds(8), ships });
  giveOrders(service, id);
  const playTurn = (): number => {
    const start = performance.now();
    act(loadCampaign(service, id), NOBODY, { kind: "reveal" });
    return performance.now() - start;
  };
  for (let played = 1; played < turn; played++) playTurn();
  return playTurn;
}

/** Medians of eleven turns each. The three campaigns take turns, so that a machine that slows down does so for all. */
export function turnTimes(): Record<"early" | "late" | "tenfold", number> {
  const campaigns = [campaignAt(2, 50), campaignAt(200, 50), campaignAt(2, 500)];
  const rounds = Array.from({ length: 11 }, () => campaigns.map((playTurn) => playTurn()));
  const middle = (at: number): number => median(rounds.map((round) => round[at] ?? 0));
  return { early: middle(0), late: middle(1), tenfold: middle(2) };
}

export interface Reveals {
  toMap: number;
  picture: number;
  /** What a turn costs of Discord's limit, when the bot has requests to spare and when it has none. */
  requests: { idle: number; busy: number };
}

/** Turns of 12 houses through the real client, with the rate limit on. Each house seals by DM. */
export async function revealTimes(turns: number): Promise<Reveals> {
  const standIn = await StandIn.start();
  const service = new Service({ databasePath: join(scratch(), "bot.db") });
  const players = userIds(12).map((name) => standIn.user(name));
  const channel = standIn.channel("bench", "belt");
  const bot = await Bot.start({ token: standIn.token, apiUrl: standIn.apiUrl }, () => service);
  const place = { guildId: channel.guildId ?? "", channelId: channel.id };
  const id = startBelt(service, { place, userIds: players.map((user) => user.id), ships: 50 });
  giveOrders(service, id);
  await bot.idle();

  let [sealedAt, mapAt] = [0, 0];
  standIn.onMessage(({ audience, files }) => {
    if (audience === "public" && files.length > 0) mapAt = performance.now();
  });
  const rooms = [channel, ...players.map((user) => standIn.dm(user))];
  async function playTurn(betweenSeals: () => Promise<unknown>): Promise<number> {
    const before = standIn.requests.length;
    for (const user of players) {
      await betweenSeals();
      const handled = once(bot, "handled");
      sealedAt = performance.now();
      await standIn.say(user, "submit");
      await handled;
    }
    await bot.idle();
    return standIn.requests.slice(before).filter(({ path }) => rooms.some((room) => path.includes(room.id))).length;
  }

  const samples: Record<"toMap" | "picture" | "requests", number>[] = [];
  for (let turn = 0; turn < WARM_UP_TURNS + turns; turn++) {
    const requests = await playTurn(() => bot.idle().then(() => sleep(APART_MS)));
    const loaded = loadCampaign(service, id);
    const { draw } = loaded.game.presenter.map(viewFor(loaded, PUBLIC));
    await sleep(APART_MS);
    const start = performance.now();
    await draw();
    if (turn >= WARM_UP_TURNS) samples.push({ toMap: mapAt - sealedAt, picture: performance.now() - start, requests });
  }

  const strangers = userIds(200).map((name) => standIn.user(`stranger-${name}`).id);
  const referees = strangers.map((userId) => ({ campaignId: id, userId, peekTurn: null, takesDms: true }));
  service.commit(() => mailReferees({ ...loadCampaign(service, id), referees }, { text: "A backlog." }));
  const busy = await playTurn(() => sleep(APART_MS));
  await bot.stop();
  await standIn.close();
  const middle = (part: "toMap" | "picture" | "requests"): number => median(samples.map((sample) => sample[part]));
  return { toMap: middle("toMap"), picture: middle("picture"), requests: { idle: middle("requests"), busy } };
}
