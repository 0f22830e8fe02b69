import { expect, onTestFinished } from "vitest";
import { startPractice } from "../../src/practice/server.ts";
import { browserTest, openPage } from "./browser.ts";
import { thumbOn } from "./thumb.ts";

const distanceFromEnd = (node) => node.scrollHeight - node.scrollTop - node.clientHeight;

browserTest(
  "from the empty page through a battle to the next turn, by clicks alone",
  async () => {
    const fixed = { newSecret: () => "ab".repeat(32), deal: () => 0 };
    const practice = await startPractice({ databasePath: ":memory:", port: 0, ...fixed });
    onTestFinished(() => practice.close());
    const page = await openPage(practice.url);
    const { log, see, press, pick, order, become, tab } = thumbOn(page);

    await press("With friend");
    await see("Turn 1: orders");
    await press("Give orders");
    await order("Orders for whom?", "Reavers", "Which order?", "Attack", "Attack where?", "A9");
    await order("Attack which house?", "Colos", "Attack what", "Its miners");
    await see("attack Colos miners at A9");
    await press("Submit");
    await see("Sealed. Waiting for Colos");

    await become("friend");
    await press("Give orders");
    await order("Orders for whom?", "Miners", "Which order?", "Mine", "Mine where?", "A9");
    await see("mine A9");
    expect(await page.locator("body").textContent()).not.toContain("attack Colos");
    await press("Submit");
    await see("Turn 1: battles");

    await become("you");
    await tab("Bot DM");
    await press("Report result");
    await pick("Who won?", "Espan wins");
    await see("Result: Espan wins");
    await pick("Destroyed ships", "Colos/Miner 1");
    await see("Colos/Miner 1: destroyed");
    await pick("A damaged ship", "Espan/Cutlass 2");
    await pick(/^Damage$/, "Damage 6");
    await see("Espan/Cutlass 2: damage 0 → 6 of 28");
    await press("Done");
    await press("Send report");
    await see("Waiting for Colos to confirm");

    await become("friend");
    await press("Confirm");
    await tab("# campaign");
    await see("Turn 2: orders");
    await expect.poll(() => log.getByRole("log").evaluate(distanceFromEnd)).toBeLessThan(2);
    await press("Status");
    await see("AP 3 of 15");
    // One for the turn, one for the ship and one for the battle.
    expect(await log.getByRole("article").last().innerText()).toMatch(/Colos.*\n+ore 0 of 150 · AP 3 of 15/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  },
  120_000,
);
