// This game's part in tests/intake/read-back.test.ts.
export const sample = "Corsairs.csv";

export const extras = (who, rival) =>
  [
    ...[
      "hold retreat",
      "auto",
      "repair",
      "rejoin",
      "deploy satellite",
      "sneak B3-1.2 via A14-2.3, A15-2.3 carefully auto",
    ],
    ...["buy 20 rp", "buy 1,000 ammo", "buy 1 missile", "buy 2 whisper", "buy mines", "buy 2 satellites"],
  ]
    .map((order) => `${who}: ${order}`)
    .concat(`peace with ${rival}`, `war on ${rival}`, "buy 2 crews piloting 5 gunnery 4", "motto First in");
