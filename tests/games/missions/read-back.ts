// This game's part in tests/intake/read-back.test.ts.
export const sample = "Task force.csv";

export const extras = (who) =>
  ["hold", "wait", "pursue PEF 1", "head for 6-1", "reserve", "escort", "deploy 1-2"]
    .map((order) => `${who}: ${order}`)
    .concat("abort");
