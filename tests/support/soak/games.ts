// Each game in the registry has a `tests/games/ID/soak.ts`, which exports:
//   kinds      the campaigns to play, each with a `name`, its `seats` and perhaps a `file` and `houseRules(dice)`;
//   moves      what its players and referees might write. Much of it is impossible where they stand, which is wanted.
//              It needs `sheet`, `extra`, `place`, `shipsOf`, `order`, `rules` and `rolls`, as in the asteroid campaign's.
//              Without fleets the first four may give nothing, but `rules` and `rolls` need an entry each, such as
//              `{ last_turn: [0, 20] }` and `["none"]`;
//   knowledge  `board(campaign, house, before, drafts)` is what a house may know, written from the rules and not from the bot's views.
//              Optional: `stakes(battle, campaign)`, `isPublicRoll(name)`, `hasSecretPacts`,
//              and `isOpenBoard` where a reveal shows all;
//   books      if the game keeps accounts, `accounts(campaign)` gives each with its name. `mayOwe` allows debts.
import { GAMES } from "../../../src/games/registry.ts";

const NEEDED = {
  kinds: ["0"],
  moves: ["sheet", "extra", "place", "shipsOf", "order", "rules", "rolls"],
  knowledge: ["board"],
};

export async function loadSoak({ ruleset: { id }, accounts }) {
  const file = `tests/games/${id}/soak.ts`;
  let soak;
  try {
    soak = await import(`../../games/${id}/soak.ts`);
  } catch (cause) {
    throw new Error(`The soak run needs ${file}: see tests/support/soak/games.ts.`, { cause });
  }
  const missing = Object.entries({ ...NEEDED, ...(accounts && { books: ["accounts"] }) }).flatMap(([part, names]) =>
    names.filter((name) => !soak[part]?.[name]).map((name) => `${part}.${name}`),
  );
  if (missing.length > 0) throw new Error(`${file} lacks ${missing.join(", ")}.`);
  return soak;
}

const SOAKS = new Map(await Promise.all(GAMES.map(async (game) => [game.ruleset.id, await loadSoak(game)])));

export const soakOf = ({ rules }) => SOAKS.get(rules);

/** A campaign's seed picks its kind. */
export const KINDS = [...SOAKS].flatMap(([rules, { kinds, moves }]) =>
  kinds.map((kind) => ({ ...kind, rules, game: moves })),
);

export const kindNamed = (name) => KINDS.find((kind) => kind.name === name);
