import { expect, test } from "vitest";
import { IS_BULK, runs, sampleOf } from "../support/runs.ts";
import { Campaign, playCampaign } from "../support/soak/campaign.ts";
import { Client } from "../support/soak/client.ts";
import { KINDS, loadSoak } from "../support/soak/games.ts";
import { Handlers } from "../support/soak/handlers.ts";
import { Tally } from "../support/soak/tally.ts";
import { sweep } from "../support/soak/trials.ts";
import { VIEWERS } from "../support/soak/twins.ts";

/** Of each game, the kind with most to hide: one whose house rules bring fog, or else its last. */
const SAMPLE = sampleOf(KINDS, (kind) => {
  const own = KINDS.filter(({ rules }) => rules === kind.rules);
  return kind === (own.find(({ houseRules }) => houseRules) ?? own.at(-1));
});
const SEEDS = Array.from({ length: runs(KINDS.length, 10) }, (_, seed) => seed).filter((seed) =>
  SAMPLE.includes(KINDS[seed % KINDS.length]),
);
/** The rarest things happen in one campaign of eight. */
const MOST_RUNS = 80;

test("random campaigns of every game stay sound and keep their secrets", async () => {
  const tally = new Tally();
  for (const seed of SEEDS) await playCampaign(Handlers, seed, tally);
  expect(tally.counts.get("reveals compared")).toBeGreaterThan(0);
});

test.runIf(IS_BULK)("everything happens in them", async () => {
  const tally = new Tally();
  for (let seed = 0; seed < MOST_RUNS && tally.neverHappened().length > 0; seed++)
    await playCampaign(Handlers, seed, tally);
  expect(tally.neverHappened()).toEqual([]);
});

test.for(SAMPLE)(
  "$name: every command, autocomplete and control gives each viewer the same in twin worlds",
  async (kind) => {
    const tally = new Tally();
    const campaign = await Campaign.underWay(Handlers, tally, kind);
    const viewers = kind.seats.bo ? Object.keys(VIEWERS) : ["eve"];
    await sweep(campaign, viewers).finally(() => campaign.twins.close());
    expect(tally.uncompared(viewers.map((user) => VIEWERS[user]))).toEqual([]);
  },
);

test("a game without its part in the soak run is named", async () => {
  await expect(loadSoak({ ruleset: { id: "chess" } })).rejects.toThrow("needs tests/games/chess/soak.ts");
  await expect(loadSoak({ ruleset: { id: "missions" }, accounts: () => [] })).rejects.toThrow("lacks books.accounts");
});

test("the same holds through the real client, down to the pictures' bytes", async () => {
  const tally = new Tally();
  await playCampaign(Client, 1, tally, { steps: 20 });
  expect(tally.counts.get("pictures compared")).toBeGreaterThan(3);
});
