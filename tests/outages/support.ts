import { vi } from "vitest";
import { Bot } from "../../src/discord/bot.ts";
import { log } from "../../src/platform/log.ts";
import { textOf } from "../../src/practice/standin/standin.ts";
import { skipPicture } from "../../src/practice/test-bot.ts";
import { Service } from "../../src/service/service.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

export { until } from "../../bench/host.ts";

export const HOUR = 60 * 60_000;

export const ANNEX = `
zed in home/annex: /campaign new name:Annex rules:asteroid
cy in home/annex: /join house:Sigurd
di in home/annex: /join house:Colos
cy sends: fleets/sigurd.csv
di sends: fleets/colos.csv
cy dm: base E10
di dm: base E17
zed in home/annex: /campaign start
`;

/** A started campaign on disk, with ways to take its bot down and to bring it back. */
export async function underWay(script = TWO_HOUSES + START) {
  const table = await startBot({ onDisk: true });
  const { testBot, standIn, runner, user, databasePath } = table;
  await table.play(script);
  const pass = (ms) => {
    runner.clock.now += ms;
  };
  return {
    ...table,
    pass,
    sql: (query) => testBot.service.db.$client.prepare(query),
    async down() {
      await testBot.bot.stop();
      testBot.service.close();
    },
    /** As after `kill -9`: no delivery mark made during `work` reaches the disk. */
    async crashAfter(work) {
      const sqlite = testBot.service.db.$client;
      sqlite.exec(`
        CREATE TEMP TRIGGER a BEFORE DELETE ON outbox BEGIN SELECT RAISE(IGNORE); END;
        CREATE TEMP TRIGGER b BEFORE UPDATE OF last_sent_id ON users BEGIN SELECT RAISE(IGNORE); END;
        CREATE TEMP TRIGGER c BEFORE UPDATE OF last_sent_id, board_stage ON campaigns BEGIN SELECT RAISE(IGNORE); END;`);
      await work(sqlite);
      await this.down();
    },
    /** Does not wait for the catching up. */
    async up(options = {}) {
      pass(1000);
      testBot.service = new Service({ databasePath, now: () => runner.clock.now, skipPicture });
      const { token, apiUrl } = standIn;
      testBot.bot = await Bot.start({ token, apiUrl, unthrottled: true, ...options }, () => testBot.service);
      return testBot.bot;
    },
    /** Does not wait for an answer. */
    say(name, text, uploads) {
      pass(1000);
      return standIn.say(user(name), text, uploads);
    },
    /** Makes one user's DM history fail until the function that it gives is called. */
    jam(name) {
      const path = `/channels/${standIn.dm(user(name)).id}/messages`;
      standIn.injectFaults((request) => (request.method === "GET" && request.path === path ? "500" : undefined));
      return () => standIn.injectFaults(undefined);
    },
    /** The bot's messages that hold these words, in a user's DM or in a channel. */
    posted(where, words) {
      const [reader, channel] =
        typeof where === "string" ? [user(where), standIn.dm(user(where))] : [user("ref"), where];
      return standIn
        .messagesSeenBy(reader)
        .filter(({ author, channelId, ephemeral }) => author === "bot" && channelId === channel.id && !ephemeral)
        .map(textOf)
        .filter((text) => text.includes(words));
    },
    answerTo(name, { id }) {
      const answer = standIn.messagesSeenBy(user(name)).find((each) => each.interactionId === id && !each.loading);
      return answer && textOf(answer);
    },
  };
}

/** Keeps the log off the screen until the test ends. Gives its lines so far that hold these words, as their fields. */
export function watchLog() {
  const spies = ["info", "warn", "error"].map((level) => vi.spyOn(log, level).mockImplementation(() => {}));
  return (words) =>
    spies.flatMap(({ mock }) => mock.calls.filter(([, text]) => text.includes(words)).map(([fields]) => fields));
}
