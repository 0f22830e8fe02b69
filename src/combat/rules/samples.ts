import type { Rules } from "./game.ts";

/** Invented ships, none from either game's books, with `stats` as a player would type them. */
export const SAMPLE_SHIPS: Record<Rules, readonly { side: string; name: string; stats: string }[]> = {
  knights: [
    {
      side: "Red",
      name: "Halberd",
      stats:
        "profile 5; armor 6, 4; criticals 6; 1-3: shield, beam 5/4/2, engine; " +
        "4-6: beam 5/4/2, missiles, bridge; 7-10: beam 3/2/0, shield, engine",
    },
    {
      side: "Red",
      name: "Stiletto",
      stats: "profile 3; armor 3; criticals 3; 1-6: ecm, beam 3/2/0, engine; 7-10: beam 3/2/0, torpedoes",
    },
    {
      side: "Blue",
      name: "Rampart",
      stats:
        "profile 6; armor 8, 6; criticals 7; 1-2: shield, engine; 3-5: beam 6/4/3, cargo, engine; " +
        "6-8: beam 4/3/2, shield, beam 4/3/2; 9-10: sensors, torpedoes",
    },
    {
      side: "Blue",
      name: "Kestrel",
      stats: "profile 3; armor 2; criticals 3; 1-5: shield, beam 4/2/0; 6-10: missiles, engine",
    },
  ],
  navy: [
    { side: "Red", name: "Resolute", stats: "class 4; guns 4; shields 2; hull 8" },
    { side: "Red", name: "Terrier 1", stats: "class 3; guns 2; shields 1; hull 4" },
    { side: "Red", name: "Terrier 2", stats: "class 3; guns 2; shields 1; hull 4" },
    { side: "Blue", name: "Rookery", stats: "class 5; guns 3; shields 3; hull 12; hangars 2" },
    { side: "Blue", name: "Shrike", stats: "class 3; guns 3; shields 1; hull 4" },
    { side: "Blue", name: "Rook Flight", stats: "class 0; guns 1; shields 0; hull 2; fighters" },
  ],
};
