import { test } from "vitest";
import { START, startBot, THREE_HOUSES } from "../../support/table.ts";

/**
 * One rule, as a script after the start. Espan (ana) is based in E3, Colos (bo) in E17 and Sigurd (cy) in E10; their
 * sheets are in tests/cases/fleets. `check` gets what the script made the bot say.
 */
export function rule(name, script, check = () => {}, setup = THREE_HOUSES + START) {
  test(name, async () => {
    const table = await startBot();
    await table.play(setup);
    await check(await table.play(script), table);
  });
}

export const REVEAL = "ref: /ref reveal";
export const dice = (roll, faces) => `ref: /ref dice roll:"${roll}" faces:"${faces}"`;
export const set = (key, value) => `ref: /ref set key:"${key}" value:"${value}"`;
export const result = (battle, winner, losses) =>
  `ref: /battle report battle:${battle} winner:${winner}${losses ? ` losses:"${losses}"` : ""}`;
