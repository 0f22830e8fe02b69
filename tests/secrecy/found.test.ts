// Faults that random play came upon, each as a plain case.
import { expect, test } from "vitest";
import { formatTarget } from "../../src/discord/links.ts";
import { Campaign, playCampaign } from "../support/soak/campaign.ts";
import { kindNamed } from "../support/soak/games.ts";
import { Handlers } from "../support/soak/handlers.ts";
import { slash } from "../support/soak/layer.ts";
import { advance } from "../support/soak/players.ts";
import { seatLateJoiner } from "../support/soak/referee.ts";
import { Tally } from "../support/soak/tally.ts";

async function underWay(kind, work) {
  const campaign = await Campaign.underWay(Handlers, new Tally(), kind);
  await work(campaign).finally(() => campaign.twins.close());
}

test.for(["asteroid", "wing"].map(kindNamed))(
  "$name: a campaign that a house joined late can end, and its chronicle has that house from then on",
  (kind) =>
    underWay(kind, async (campaign) => {
      await seatLateJoiner(campaign);
      for (let turn = 0; turn < 2; turn++) {
        await campaign.must(slash("ref", "ref reveal"));
        while (campaign.state.phase === "battles") await advance(campaign);
      }
      // Its maps must be drawn too.
      campaign.twins.worlds[0].layer.service.skipPicture = undefined;
      const { sent } = await campaign.end();
      const { bytes } = sent.flatMap(({ attached }) => attached).find(({ name }) => name.endsWith(".html"));
      const turns = bytes
        .toString()
        .split(/<section id="turn-[1-9]/)
        .slice(1);
      expect([turns[0], turns[2]].map((turn) => turn.includes("Yoka, in secret"))).toEqual([false, true]);
    }),
);

test("from another channel of its server, a control reaches a campaign only for those who take part", () =>
  underWay(kindNamed("asteroid"), async ({ twins }) => {
    const id = formatTarget({ command: "status", stamp: { campaign: 1, epoch: 0 } }, 0);
    const isRefused = async (user, where) => (await twins.tryOut({ user, where, id })).isRefused;
    expect([await isRefused("eve", "home"), await isRefused("bo", "next"), await isRefused("eve", "next")]).toEqual([
      false,
      false,
      true,
    ]);
  }));

test("a result that is entered again edits the status message alike, whatever was ordered in secret", async () => {
  await expect(playCampaign(Handlers, 834, new Tally())).resolves.not.toThrow();
});
