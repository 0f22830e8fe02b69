import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { campaignSchema } from "../../src/engine/campaign.ts";
import { COLOURS, coloursOf } from "../../src/engine/styles.ts";
import { REFEREE } from "../../src/engine/view.ts";
import { loadCampaign, viewFor } from "../../src/service/loaded-campaign.ts";
import { chance } from "../support/chance.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const viewOf = (names, picks) => ({
  houses: [...names].map((name) => ({ name })),
  styles: Object.entries(picks).map(([house, colour]) => ({ house, colour, motto: null })),
});

test("a pick moves only the house that had been dealt that colour", () => {
  expect(coloursOf(viewOf("ABC", {}))).toEqual(["blue", "amber", "teal"]);
  expect(coloursOf(viewOf("ABC", { C: "dark red" }))).toEqual(["blue", "amber", "red"]);
  expect(coloursOf(viewOf("ABC", { C: "Navy and gold" }))).toEqual(["teal", "amber", "blue"]);
  expect(coloursOf(viewOf("ABC", { A: "green", B: "green", C: "tartan" }))).toEqual(["green", "amber", "teal"]);
});

test("up to eight houses never share a colour, and among more nobody shares a picked one", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { below, pick } = chance(seed, "colours");
    const names = [..."ABCDEFGHIJKLMNOPQRSTUVWX".slice(0, 1 + below(24))];
    const picks = Object.fromEntries(COLOURS.filter(() => below(3) === 0).map((colour) => [pick(names), colour]));
    const colours = coloursOf(viewOf(names, picks));
    if (names.length <= 8) expect(new Set(colours).size).toBe(names.length);
    for (const [house, colour] of Object.entries(picks))
      expect(names.filter((_, at) => colours[at] === colour)).toEqual([house]);
  }
});

async function hasMagenta(png) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return Buffer.from(pen.getImageData(0, 0, image.width, image.height).data).includes(Buffer.from("e24bf5ff", "hex"));
}

test.for([
  ["asteroid", "asteroid"],
  ["missions", "missions\nana: /join house:Espan\nana sends: fleets/patrol.csv"],
  ["wing", "wing"],
  ["custom", "custom file:custom/marches.yaml"],
])("%s: the colour is on the map", async ([, rules]) => {
  const { play, testBot } = await startBot();
  await play(`ref: /campaign new name:Test rules:${rules}\n${rules.includes("/join") ? "" : "ana: /join house:Espan"}`);
  const map = () => {
    const loaded = loadCampaign(testBot.service, 1);
    return loaded.game.presenter.map(viewFor(loaded, REFEREE)).draw().then(hasMagenta);
  };
  expect(await map()).toBe(false);
  await play("ana: /style colour:magenta");
  expect(await map()).toBe(true);
});

test("a colour is one house's, a rewind keeps it, and the motto is printed at the victory", async () => {
  const { play } = await startBot();
  const said = await play(`${TWO_HOUSES}${START}ref: /ref reveal
ana: /style colour:crimson motto:"*Dig* deep"
!(colour-taken) bo: /style colour:red
!(no-such-colour) bo: /style colour:black
!(style-too-long) bo: /style motto:${"x".repeat(81)}
!(not-referee) bo: /style house:Espan motto:Oops
bo: /style motto:Rude
ref: /style house:Colos motto:none
ref: /ref rewind turn:1
ref presses: Confirm
ref: /ref set key:Espan.ore value:150
ref: /ref reveal`);
  expect(said.to("bo")).toContain("Red is the colour of **Espan**.");
  expect(said.to("public")).toContain("🏆 **Espan** wins!\n🚩 Espan: “\\*Dig\\* deep”");
  expect((await play("bo: /style")).to("bo")).toContain("It has no motto.");
});

test("in missions red is the enemy's", async () => {
  const { play } = await startBot();
  const said = await play(
    "ref: /campaign new name:Rim rules:missions\nana: /join house:Espan\n!(colour-taken) ana: /style colour:red",
  );
  expect(said.to("ana")).toContain("Red is the colour of the enemy.");
});

test("the hex campaign's words and /style set the same thing, and what a wing had before is kept", async () => {
  const { play, testBot } = await startBot();
  const said = await play(`ref: /campaign new name:Hex rules:wing
ana: /join house:Espan
ana dm: colour green
ana: /style motto:"First in"
public sees Espan.motto = First in`);
  expect(said.to("ana")).toContain("is **green** on the maps");
  const { game, world } = loadCampaign(testBot.service, 1);
  const { styles: _, ...old } = structuredClone(world.campaign);
  Object.assign(old.game.wings[0].style, { colour: "teal", motto: "Old" });
  expect(campaignSchema(game.ruleset).parse(old).styles).toEqual([{ house: "Espan", colour: "teal", motto: "Old" }]);
});
