// Plays Patrols on the channel's pad through the real client: npx tsx bench/patrol.ts
import { join } from "node:path";
import { parseScript } from "../src/practice/script/parse.ts";
import { ScriptRunner } from "../src/practice/script/runner.ts";
import { everyComponent } from "../src/practice/standin/standin.ts";

const PATROLS = 40;
const OPENING = `
ana: /campaign new name:Rim rules:missions
ana: /join house:Home
ana sends: fleets/patrol.csv
ana dm: deploy 3-3
ana: /campaign start`;

const presses = [];
const waits = [];
for (let seed = 0; seed < PATROLS; seed++) {
  const runner = await ScriptRunner.open({ folder: join(import.meta.dirname, "../tests/cases"), seed: `${seed}` });
  const { standIn, testBot } = runner;
  const ana = runner.user("ana");
  for (const line of parseScript(OPENING)) await runner.play(line);
  let count = 0;
  for (; !Object.fromEntries(runner.factsOf("public"))["campaign.last_result"]; count++) {
    const board = standIn.messagesSeenBy(ana).findLast((each) => each.audience === "public" && each.components.length);
    const controls = [...everyComponent(board.components)];
    const menu = controls.find(({ options }) => options);
    const control = menu ?? controls.find(({ label }) => label === "Calculate");
    const picks = menu && [menu.options.find(({ label }) => label.startsWith("Pursue")).value];
    runner.clock.now += 1000;
    const began = performance.now();
    await testBot.act(() => standIn.press(ana, board, control.custom_id, picks));
    waits.push(performance.now() - began);
  }
  presses.push(count);
  await runner.close();
}

const spread = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return `median ${Math.round(sorted[sorted.length >> 1])}, most ${Math.round(sorted.at(-1))}`;
};
console.log(`${PATROLS} Patrols. Presses: ${spread(presses)}. Milliseconds from press to new map: ${spread(waits)}.`);
