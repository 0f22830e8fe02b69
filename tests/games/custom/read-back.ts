// This game's part in tests/intake/read-back.test.ts.
export const money = "1000";

export const extras = (who) =>
  ["hold evade", "fortify", "move High Seat via Ash Ford, Dun Moor evade", "form Élan (new)"]
    .map((order) => `${who}: ${order}`)
    .concat("note Gold: 5 *bars*, if they ask");
