import { readFileSync } from "node:fs";
import { join } from "node:path";
import { textOf } from "../../src/practice/standin/standin.ts";
import { until } from "../host.ts";

const FLEET = {
  name: "fleet.csv",
  bytes: readFileSync(join(import.meta.dirname, "../../tests/cases/fleets/espan.csv")),
};
/** Far enough apart that patrols next to the bases never meet. The one battle, of turn 1, is postponed for good. */
const HOUSES = [
  ["Espan", 3],
  ["Colos", 11],
  ["Sigurd", 19],
];
const RAID = ["Heavy: move A5", "Heavy: attack Espan at A5"];
/** Attrition would end the campaign in turn 15. */
const LAST_TURN = 13;
/** Under the bot's flood limit of 30 DMs in 10 seconds. */
const LEAST_GAP_MS = 400;

/** An asteroid campaign whose players remember everything that they sent. */
export class Table {
  constructor(standIn, name, size) {
    this.standIn = standIn;
    this.name = name;
    this.channel = standIn.channel("club", name);
    this.referee = standIn.user(`${name}-referee`);
    this.players = HOUSES.slice(0, size).map(([house, base]) => ({
      house,
      base,
      user: standIn.user(`${name}-${house}`),
      /** `{ turn, text, area }` by DM, and `{ turn, id }` by slash command. */
      dms: [],
      slashes: [],
      sealed: 0,
      lastSentAt: 0,
    }));
  }

  /** The bot's own messages in a channel, oldest first, without its answers to slash commands. */
  posts(user, channel = this.standIn.dm(user)) {
    return this.standIn
      .messagesSeenBy(user)
      .filter(({ author, channelId, interactionId }) => author === "bot" && channelId === channel.id && !interactionId)
      .map(textOf);
  }

  answerTo(user, id) {
    const answer = this.standIn.messagesSeenBy(user).find((each) => each.interactionId === id && !each.loading);
    return answer && textOf(answer);
  }

  async command(user, name, options) {
    const { id } = await this.standIn.command(user, this.channel, name, options);
    return until(`an answer to /${name}`, () => this.answerTo(user, id));
  }

  async open() {
    await this.command(this.referee, "campaign new", { name: this.name, rules: "asteroid" });
    for (const { user, house, base } of this.players) {
      await this.command(user, "join", { house });
      await this.standIn.say(user, "", [FLEET]);
      await this.standIn.say(user, `base E${base}`);
      await until("a base", () => this.posts(user).some((text) => text.includes(`${house} · Setup`)));
    }
    await this.command(this.referee, "campaign start");
    await until("turn 1", () => this.players.every((player) => this.turnSeenBy(player) === 1));
  }

  /** Orders the battle of turn 1. */
  async raid() {
    await this.command(this.referee, "ref rule", { name: "postpone_turns", value: `${LAST_TURN}` });
    for (const [at, { user }] of this.rivals.entries()) await this.command(user, "orders", { text: RAID[at] });
  }

  get rivals() {
    return this.players.slice(0, RAID.length);
  }

  /** A side asks until turn 2 opens, as a command is lost when the bot dies. Only its first word may count. */
  mustPostpone(player) {
    const isBriefed = this.posts(player.user).some((text) => text.includes("Battle 1 in A5"));
    return isBriefed && this.turnSeenBy(player) === 1;
  }

  async finishPostponing() {
    for (const player of this.rivals) if (this.mustPostpone(player)) await this.command(player.user, "battle postpone");
  }

  async end() {
    const { standIn, referee } = this;
    await this.command(referee, "campaign end");
    const question = standIn.messagesSeenBy(referee).findLast((each) => textOf(each).includes("Confirm to end"));
    const { id } = await standIn.press(referee, question, question.components[0].components[0].custom_id);
    await until("the end", () => this.answerTo(referee, id));
  }

  /** Players act only on what they have been told. */
  turnSeenBy({ user }) {
    return Math.max(0, ...this.posts(user).map((text) => Number(/Turn (\d+) is open/.exec(text)?.[1] ?? 0)));
  }

  /** One player does one thing. Orders often repeat, so that like receipts follow each other. */
  async move(random) {
    const player = this.players[Math.floor(random() * this.players.length)];
    const [choice, side] = [random(), random()];
    const turn = this.turnSeenBy(player);
    if (Date.now() - player.lastSentAt < LEAST_GAP_MS) return;
    if (this.standIn.connected && this.mustPostpone(player)) {
      await this.standIn.command(player.user, this.channel, "battle postpone");
      player.lastSentAt = Date.now();
    }
    if (turn === player.sealed) return;
    const area = `E${player.base + (side < 0.7 ? 1 : -1)}`;
    if (choice < 0.25 && this.standIn.connected && player.slashes.at(-1)?.turn !== turn) {
      const { id } = await this.standIn.command(player.user, this.channel, "orders", { text: `Bravo: patrol ${area}` });
      player.slashes.push({ turn, id });
      return;
    }
    const seals = choice > 0.65 && turn < LAST_TURN;
    const dm = seals ? { turn, text: "submit" } : { turn, text: `Alpha: patrol ${area}`, area };
    await this.standIn.say(player.user, dm.text);
    player.dms.push(dm);
    player.lastSentAt = Date.now();
    if (seals) player.sealed = turn;
  }

  /** How many turns every player has sealed. */
  get reveals() {
    return Math.min(...this.players.map(({ sealed }) => sealed));
  }
}
