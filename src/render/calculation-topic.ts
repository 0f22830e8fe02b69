import type { Topic } from "./presenter.ts";

/** Every game's page on calculated battles. `counted` is what else that game's ships are strong or weak by. */
export const calculationTopic = (...counted: string[]): Topic => ({
  name: "calculated battles",
  lines: [
    "The house rule `calculation` says how a battle is calculated. The briefing and `/battle odds` give the chances first.",
    "**fought:** the ships fire at each other in rounds, and the last side on the field wins. A ship's strength is its points, less for lost hull and drive. A losing side withdraws once it has lost 40% of its strength, if it may. Each kill is credited to a ship.",
    ...counted,
    "Equal forces win half of their fought battles. At 2 to 1 the stronger wins about 9 in 10.",
    "**quick:** a side wins with a chance in proportion to its points. A loser's ship is hit with a chance equal to the enemy's share of the points, a winner's with half that. A hit destroys on 1–3 of a D6, or else takes half the hull left, and at least 1.",
  ],
});
