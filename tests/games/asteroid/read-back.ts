// This game's part in tests/intake/read-back.test.ts.
export const sample = "Corsairs.csv";

export const extras = (who, rival) =>
  [
    ...["hold", "repair", "repair at base", "repair A1", `repair at ${rival}`, "move out", "move in", "move I1"],
    ...["protect base intercept", "protect Miners", `patrol E4 engage ${rival}`, `attack ${rival} miners at A2`],
  ]
    .map((order) => `${who}: ${order}`)
    .concat("Transport: change base E9", `give ${who} to ${rival}`, `${who}: protect ${rival} miners`);
