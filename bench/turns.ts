import { join } from "node:path";
import { PUBLIC } from "../src/engine/view.ts";
import { Stage } from "../src/practice/stage.ts";
import { act } from "../src/service/act.ts";
import { openBinder, viewFor } from "../src/service/binder.ts";
import { Service } from "../src/service/service.ts";
import { giveOrders, median, NOBODY, scratch, startBelt, userIds } from "./belt.ts";

/** Milliseconds to decide and commit each of so many turns of 8 houses, with its reports in the outbox. */
export function turnTimes(ships: number, turns: number): number[] {
  const service = new Service({ databasePath: join(scratch(), "bot.db") });
  const id = startBelt(service, { place: { guildId: "1", channelId: "2" }, userIds: userIds(8), ships });
  giveOrders(service, id);
  return Array.from({ length: turns }, () => {
    const start = performance.now();
    act(openBinder(service, id), NOBODY, { kind: "reveal" });
    return performance.now() - start;
  });
}

/** A turn of 12 houses through the real client: from the last seal to the public map, and that picture alone. */
export async function revealTimes(turns: number): Promise<{ toMap: number; picture: number; requests: number }> {
  const stage = await Stage.open({ databasePath: join(scratch(), "bot.db") });
  const { standIn, service } = stage;
  const [last, ...others] = userIds(12).map((name) => standIn.user(name));
  if (!last) throw new Error("no players");
  const { id: channelId, guildId = "" } = standIn.channel("bench", "belt");
  const id = startBelt(service, {
    place: { guildId, channelId },
    userIds: [last, ...others].map((user) => user.id),
    ships: 50,
  });
  giveOrders(service, id);
  await stage.bot.idle();

  let mapAt = 0;
  standIn.onMessage(({ audience, files }) => {
    if (audience === "public" && files.length > 0) mapAt = performance.now();
  });
  const samples: Record<"toMap" | "picture" | "requests", number>[] = [];
  for (let turn = 0; turn < turns; turn++) {
    const before = standIn.requests.length;
    for (const user of others) await stage.act(() => standIn.say(user, "submit"));
    const sealedAt = performance.now();
    await stage.act(() => standIn.say(last, "submit"));
    const binder = openBinder(service, id);
    const start = performance.now();
    await binder.game.voice.map(viewFor(binder, PUBLIC)).draw();
    samples.push({
      toMap: mapAt - sealedAt,
      picture: performance.now() - start,
      requests: standIn.requests.length - before,
    });
  }
  await stage.close();
  const middle = (part: "toMap" | "picture" | "requests"): number => median(samples.map((sample) => sample[part]));
  return { toMap: middle("toMap"), picture: middle("picture"), requests: middle("requests") };
}
