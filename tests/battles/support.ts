import { expect } from "vitest";
import { everyComponent } from "../../src/practice/standin/standin.ts";
import { START, TWO_HOUSES } from "../support/table.ts";

export const RAID = `${TWO_HOUSES}${START}
ana dm: Miners: mine A5; submit
bo dm: Fang: attack Espan miners at A5; submit
`;

export const ASSAULT = `${TWO_HOUSES}${START}
bo dm: Fang: attack Espan base at E3; submit
ana dm: submit
`;

/** Plays a line that must be refused in this way, and with these words. */
export async function refused(table, kind, line, words) {
  const said = await table.play(`!(${kind}) ${line}`);
  expect(said.to(line.split(/[ :]/)[0])).toContain(words);
  return said;
}

export const labelsOf = (message) => [...everyComponent(message.components)].flatMap(({ label }) => label ?? []);
