import { START, TWO_HOUSES } from "../support/table.ts";

export const STARTED = TWO_HOUSES + START;

export const UNDO = "ref: /ref undo\nref presses: Confirm\n";

export const rewindTo = (turn) => `ref: /ref rewind turn:${turn}\nref presses: Confirm\n`;

/** Battle 1, in A5: Colos's raiders against Espan's miners. */
export const RAID = `
ref: /ref dice roll:"richness A5" faces:2
ana dm: Miners: mine A5; submit
bo dm: Fang: attack Espan miners at A5; submit
`;

/** Battle 1, for Espan's base. With two houses, one base wins the campaign. */
export const SIEGE = `
bo dm: Fang: attack Espan base at E3; submit
ana dm: submit
`;

export const withoutSeals = (facts) =>
  Object.fromEntries(Object.entries(facts).filter(([key]) => !key.endsWith(".submitted")));
