import { START, startBot, TWO_HOUSES } from "../support/table.ts";

export const DAY = 86_400_000;

export const stamp = (ms) => `<t:${Math.floor(ms / 1000)}:f>`;

export const RAID = "ana dm: Miners: mine A5; submit\nbo dm: Fang: attack Espan miners at A5; submit\n";

/** A campaign of two houses that has just started; `opened` is when. */
export async function started(deadline = "7d", options = {}) {
  const table = await startBot(options);
  await table.play(TWO_HOUSES.replace("rules:asteroid", `rules:asteroid deadline:"${deadline}"`));
  const opening = await table.play(START);
  return { ...table, opening, opened: table.runner.clock.now };
}
