import { expect, test } from "vitest";
import { GAMES } from "../../src/games/registry.ts";
import { runs, sampleOf } from "../support/runs.ts";
import { Campaign } from "../support/soak/campaign.ts";
import { KINDS } from "../support/soak/games.ts";
import { Handlers } from "../support/soak/handlers.ts";
import { slash } from "../support/soak/layer.ts";
import { parley } from "../support/soak/pacts.ts";
import { advance } from "../support/soak/players.ts";
import { Tally } from "../support/soak/tally.ts";

const hasPacts = ({ rules }) => GAMES.some(({ ruleset }) => ruleset.id === rules && ruleset.diplomacy);

/** Its pacts are secret, so it has the most to lose. The other kinds are left to the bulk run. */
const SAMPLE = "wing";

test.for(sampleOf(KINDS.filter(hasPacts), ({ name }) => name === SAMPLE))(
  "$name: houses that do little but ally, betray and give keep their secrets",
  { timeout: 300_000 },
  async (kind) => {
    const tally = new Tally();
    for (let seed = 0; seed < runs(1, 10); seed++) {
      const campaign = await Campaign.open(Handlers, seed, tally, kind);
      try {
        await campaign.setUp();
        await campaign.start();
        if (kind.rules === "asteroid")
          for (const house of campaign.state.houses)
            await campaign.must(slash("ref", "ref set", { key: `${house}.ore`, value: "6" }));
        for (let step = 0; step < 40 && campaign.state.phase !== "over"; step++)
          await (step % 8 < 3
            ? parley(campaign)
            : step % 8 === 7 && campaign.state.phase === "orders"
              ? campaign.twins.play(slash("ref", "ref reveal"))
              : advance(campaign));
        await campaign.finish();
      } finally {
        await campaign.twins.close();
      }
    }
    for (const name of ["pact offer", "gifts ordered", "reveals compared"])
      expect(tally.counts.get(name), name).toBeGreaterThan(0);
  },
);
