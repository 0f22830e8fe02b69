// A game with only what `defineRuleset` and `defineGame` cannot supply: each house claims a hill, and the most claims win.
import { z } from "zod";
import { gameOrdersOf } from "../../src/engine/deals.ts";
import { defineRuleset } from "../../src/engine/define-ruleset.ts";
import { parseChoice } from "../../src/engine/values.ts";
import { defineGame } from "../../src/games/define-game.ts";

const parsePlace = (text) => parseChoice(text, ["H1", "H2"]);

const ruleset = defineRuleset({
  id: "hills",
  schemas: {
    state: z.object({ claims: z.array(z.string()) }),
    order: z.object({ hill: z.string() }),
  },
  view: ({ campaign }) => campaign.game,
  names: { placeWord: "hill", parsePlace },
  secrecy: { map: "open", losses: "open" },
  setup: { houses: { fewest: 1, most: 4 }, create: () => ({ claims: [] }) },
  orders: { amend: (_view, _draft, orders) => ({ orders: orders.slice(-1) }), review: () => null },
  turn: {
    reveal(play) {
      for (const house of play.campaign.houses)
        for (const { hill } of gameOrdersOf(play, house)) play.campaign.game.claims.push(`${house} ${hill}`);
    },
    advance: () => "turn-over",
    finish: () => [],
  },
});

const claim = { name: "claim", verbs: ["claim"], fixed: "claim <hill>", example: "claim H1", forHouse: true };
const grammar = {
  forms: [{ ...claim, slots: { hill: { what: "hill", takes: ["place"] } } }],
  places: { pattern: /h\d/, parse: parsePlace },
};

export const smallestGame = defineGame({
  ruleset,
  vocabulary: ({ turn, viewer }, players) => ({
    ...{ grammar, turn, players, house: viewer.house, houses: [], ships: [], classes: [] },
    isMeant: () => false,
    build: ({ parts }) => [{ hill: parts.get("hill")[0] }],
  }),
  presenter: {
    title: "Hills",
    example: () => "claim H1",
    map: () => ({ name: "map.png", alt: "Two hills", draw: async () => Buffer.alloc(0) }),
    event: () => [],
    receipt: () => [],
    orders: () => [],
    standing: ({ game }, house) => `${game.claims.filter((each) => each.startsWith(house)).length} claims`,
  },
});
