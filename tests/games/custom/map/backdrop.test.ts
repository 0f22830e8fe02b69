import { expect, test } from "vitest";
import { layOut } from "../../../../src/games/custom/render/map/layout.ts";
import { sceneOf } from "../../../../src/games/custom/render/map/scene.ts";
import { dataTable } from "../../../data/support.ts";
import { halves, hueAt } from "../../../pictures/support.ts";
import { mistakesIn, read } from "../file/support.ts";
import { game, Table } from "../table.ts";

const RULES = "rules: { forces: banners }\n";
const PLACED = `${RULES}places:\n  Ash: { at: m7, links: [Bay] }\n  Bay: { at: Z13 }\n`;

test("a square's label puts a place in the middle of that square, and survives both forms of the file", async () => {
  const edition = await read(PLACED);
  const table = new Table(edition, {}, { start: false });
  table.act({ kind: "backdrop", hash: "hash" });
  const { x, y } = layOut(sceneOf(table.view("public"), null), { width: 4000, height: 2000 }).pointOf(0);
  expect(x).toBeCloseTo((12.5 * 1080) / 26);
  expect(y).toBeCloseTo(270);
  const forms = Object.values(await game.file.write(edition));
  expect(forms).toHaveLength(2);
  for (const form of forms)
    expect((await read(form.content ?? form)).places.map(({ at }) => at)).toEqual(["M7", "Z13"]);
  expect(await mistakesIn(PLACED.replace("Z13", "[5, 5]"))).toEqual([
    expect.stringMatching(/4: This place is given in pixels/),
  ]);
  expect(await mistakesIn(PLACED.replace("Z13", "AA1"))).toEqual([expect.stringMatching(/4: .* such as K7/)]);
});

test("the map is drawn on the picture in force, through undo, rewind, export and removal", async () => {
  const { play, attach, exported } = await dataTable({ pictures: true });
  attach("linked.yaml", `${RULES}places:\n  Ash: { links: [Bay] }\n  Bay: {}\n`);
  attach("placed.yaml", PLACED);
  attach("red.png", await halves(800, 400));
  attach("green.png", await halves(800, 400, "png", "#00ff00"));
  const picture = async (script) =>
    (await play(script))
      .of("ref")
      .flatMap(({ files }) => files)
      .at(-1);
  const hue = async () => hueAt((await picture("ref: /map")).bytes, 0.1, 0.3);

  await play(`!(takes-no-picture) ref: /campaign new name:Belt rules:asteroid picture:red.png
    !(picture-needs-file) ref: /campaign new name:Vale rules:custom picture:red.png
    !(not-a-picture) ref: /campaign new name:Vale rules:custom file:linked.yaml picture:linked.yaml`);
  const squares = await picture("ref: /campaign new name:Vale rules:custom file:linked.yaml picture:red.png");
  expect([squares.name, await hueAt(squares.bytes, 0.1, 0.97)]).toEqual(["squares.jpg", "red"]);
  await play(`ref: /ref tables file:placed.yaml
    ana: /join house:Espan
    bo: /join house:Colos
    !(not-referee) ana: /ref tables picture:green.png
    ref: /campaign start
    ana dm: submit
    bo dm: submit
    ref: /ref tables picture:green.png`);
  expect(await hue()).toBe("green");
  await play("ref: /ref undo\nref presses: Confirm");
  expect(await hue()).toBe("red");
  await play("ref: /ref tables picture:green.png");
  const { name } = await exported("ref");
  await play(`ref: /campaign delete\nref presses: Confirm\nref: /campaign import file:${name}`);
  expect(await hue()).toBe("green");
  await play("ref: /ref rewind turn:1\nref presses: Confirm");
  expect(await hue()).toBe("red");
  expect((await picture("ref: /map at:squares")).name).toBe("squares.jpg");
  await play("ref: /ref tables remove_picture:true");
  expect((await picture("ref: /map")).name).toBe("map.png");
});
