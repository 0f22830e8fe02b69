import { expect, test } from "vitest";
import { chance } from "../support/chance.ts";
import { runs } from "../support/runs.ts";
import { openBelt, openReach } from "./table.ts";

const SEEDS = runs(2, 12);
const MOST_SEEDS = 12;
const RARE = ["allies in battle", "pact-broken", "stayed-out", "money-given", "ships-given", "ship-renamed"];
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

const GAMES = {
  asteroid: {
    open: openBelt,
    money: "ore",
    fleets: ({ game }) => game.houses.map(({ name, ships, ore }) => ({ house: name, ships, purse: ore })),
    // Nobody mines, so only a gift can move ore.
    order: (other, { pick }) =>
      `Miners: move A5; Alpha: ${pick([`attack ${other} at A5`, `attack ${other} at A5`, "patrol A5 engage", "protect Miners intercept", `protect ${other} miners`, `protect ${other} miners`])}`,
    earned: () => 0,
  },
  wing: {
    open: openReach,
    money: "cash",
    fleets: ({ game }) => game.wings.map(({ house, ships, cash }) => ({ house, ships, purse: cash })),
    order: (_, { pick }) => `Red: ${pick(["move", "attack"])} ${pick(["A14-3.3", "A14-3.3", "A14-3.2"])}`,
    earned: (events) =>
      total(
        events
          .flatMap(({ event }) => (event.event?.kind === "books" ? event.event.books.cash.lines : []))
          .flatMap(({ cause, amount }) => (["income", "award", "salvage"].includes(cause) ? [amount] : [])),
      ),
  },
};

test.for(Object.keys(GAMES))(
  "at random, no ship or money is made or lost and no allies fight (%s)",
  { timeout: 120_000 },
  async (id) => {
    const { open, money, fleets, order, earned } = GAMES[id];
    const seen = new Set();
    for (let seed = 0; seed < SEEDS || (seed < MOST_SEEDS && !RARE.every((kind) => seen.has(kind))); seed++) {
      const t = await open({ secret: `${seed}` });
      const dice = chance(seed, "pacts");
      const { pick, odds, below } = dice;
      const { houses } = t.campaign;
      for (const house of houses) t.set(`${house}.${money}`, 12);
      const wealth = () =>
        total(fleets(t.campaign).map(({ purse }) => purse.opening + total(purse.lines.map(({ amount }) => amount))));
      const hulls = () =>
        fleets(t.campaign)
          .flatMap(({ ships }) => ships.map((ship) => `${ship.class} ${ship.points ?? ship.bpv}`))
          .sort();
      const before = hulls();
      // Kept by the rules, beside the engine's own list.
      const allied = new Set();
      const pair = (a, b) => [a, b].sort().join();

      while (t.campaign.turn <= 5 && t.campaign.phase === "orders") {
        const broken = [];
        for (const house of dice.shuffle(houses)) {
          const other = () => pick(houses.filter((name) => name !== house));
          const [friend, victim] = [other(), other()];
          if (odds(2) && t.pact(house, "offer", friend).ok && t.pact(friend, "accept", house).ok)
            allied.add(pair(house, friend));
          if (odds(2) && t.trySaying(house, `break with ${victim}`).ok) broken.push(pair(house, victim));
          t.trySaying(house, order(other(), dice));
          const { ships } = fleets(t.campaign).find((fleet) => fleet.house === house);
          for (const gift of [`${below(9)} ${money}`, `${below(9)} ${money}`, pick(ships).name])
            if (odds(2)) t.trySaying(house, `give ${gift} to ${other()}`);
        }
        for (const each of broken) allied.delete(each);
        t.act({ kind: "reveal" });
        while (t.campaign.phase === "battles") {
          const fighting = t.campaign.battles.filter(({ status }) => status !== "done");
          const ships = fighting.flatMap(({ sides }) =>
            sides.flatMap(({ house, ships }) => ships.map((ship) => `${house}/${ship}`)),
          );
          expect(new Set(ships).size, `seed ${seed}`).toBe(ships.length);
          for (const { sides } of fighting) {
            for (const a of sides)
              for (const b of sides.filter((side) => side !== a))
                expect(a.team !== undefined && a.team === b.team, `seed ${seed}`).toBe(
                  allied.has(pair(a.house, b.house)),
                );
            if (sides.some(({ team }) => team)) seen.add("allies in battle");
          }
          const [question] = t.campaign.questions.filter(({ blocking }) => blocking);
          if (question)
            t.act({ kind: "answer", house: question.house, option: question.options[0], question: question.id });
          else t.win(fighting[0].number, pick(fighting[0].sides).house);
        }
        t.reload();
        expect(hulls(), `seed ${seed}`).toEqual(before);
        expect(wealth() - earned(t.events), `seed ${seed}`).toBe(48);
        for (const { house, ships } of fleets(t.campaign)) {
          expect(new Set(ships.map(({ name }) => name)).size).toBe(ships.length);
          const allies = houses.filter((other) => allied.has(pair(house, other)));
          expect(t.view(house).pacts?.filter(({ by, to }) => [by, to].includes(house)).length ?? 0).toBe(allies.length);
        }
      }
      for (const line of t.told()) seen.add(line.split(":")[0]);
    }
    expect([...seen]).toEqual(expect.arrayContaining(RARE));
  },
);
