import { expect, test } from "vitest";
import { cellPieces } from "../../../../src/games/custom/render/map/cell-pieces.ts";
import { frameRound, positionsOf } from "../../../../src/games/custom/render/map/frames.ts";
import {
  boxAt,
  centreOf,
  gridRegions,
  holds,
  nearestRegions,
  overlap,
} from "../../../../src/games/custom/render/map/geometry.ts";
import { layOut, WIDTH } from "../../../../src/games/custom/render/map/layout.ts";
import { nodePieces } from "../../../../src/games/custom/render/map/node-pieces.ts";
import { clubMap } from "../../../../src/games/custom/render/map/picture.ts";
import { sceneOf } from "../../../../src/games/custom/render/map/scene.ts";
import { iconsOf } from "../../../../src/games/custom/render/map/symbols.ts";
import { boardOf, indexOf } from "../../../../src/games/custom/rules/board.ts";
import { crowdedView, gridEdition, linkedEdition } from "./views.ts";

const boardFor = (edition) => boardOf({ edition: JSON.stringify(edition) });

test("B, D and F sit half a hex lower, and AA follows Z", () => {
  expect(["A1", "B1", "C2", "D3"].map((cell) => centreOf("hex", cell).y)).toEqual([0, 0.5, 1, 2.5]);
  expect(["Z1", "AA1", "AB7"].map((cell) => centreOf("square", cell))).toEqual([
    { x: 25, y: 0 },
    { x: 26, y: 0 },
    { x: 27, y: 6 },
  ]);
});

test.each([
  ["hex", "B2", ["A2", "A3", "B1", "B3", "C2", "C3"]],
  ["hex", "C2", ["B1", "B2", "C1", "C3", "D1", "D2"]],
  ["hex", "A1", ["A2", "B1"]],
  ["square", "B2", ["A2", "B1", "B3", "C2"]],
])("on a %s grid, %s shares its edges with %j", (shape, cell, touching) => {
  const board = boardFor(gridEdition(shape, 4, 3));
  const region = gridRegions(shape, positionsOf(board), 1)[board.places.findIndex((place) => place.cell === cell)];
  expect(region.flatMap(({ beyond }) => board.places[beyond]?.cell ?? []).sort()).toEqual(touching);
});

test("two near places share the ground along the line halfway between them", () => {
  const [west, east] = nearestRegions(
    [
      { x: 0, y: 0 },
      { x: 100, y: 0 },
    ],
    80,
  );
  expect(Math.max(...west.map(({ x }) => x))).toBeCloseTo(50);
  expect(Math.min(...east.map(({ x }) => x))).toBeCloseTo(50);
  expect([west, east].map((region) => region.flatMap(({ beyond }) => beyond ?? []))).toEqual([[1], [0]]);
});

test("a zoom shows nine cells each way, also in a corner, and a small map needs none", () => {
  const board = boardFor(gridEdition("square", 30, 30));
  const corners = (cell) => {
    const frame = frameRound(board, [indexOf(board, board.find(cell).name)]);
    const cells = board.places.filter((_, at) => holds(frame, positionsOf(board)[at])).map((place) => place.cell);
    return [cells[0], cells.at(-1)];
  };
  expect(["M15", "A1", "AD30"].map(corners)).toEqual([
    ["I11", "Q19"],
    ["A1", "I9"],
    ["V22", "AD30"],
  ]);
  expect(frameRound(boardFor(gridEdition("square", 8, 8)), [0])).toBeNull();
});

test("a place stands at its pixels on the club's picture", () => {
  const edition = linkedEdition(4, false);
  edition.places[0].at = [500, 250];
  const layout = layOut(sceneOf(crowdedView(edition, { houses: 2, backdrop: "hash" }), null), {
    width: 2000,
    height: 1000,
  });
  expect([layout.height, layout.pointOf(0)]).toEqual([540, { x: 270, y: 135 }]);
});

function placed(view) {
  const scene = sceneOf(view, null);
  const layout = layOut(scene);
  return { scene, layout, pieces: (scene.grid ? cellPieces : nodePieces)(scene, layout, iconsOf(scene.features), []) };
}

test.each([
  ["18 linked places", linkedEdition(18), 10],
  ["90 linked places", linkedEdition(90), 30],
  ["12 by 9 hexes", gridEdition("hex", 12, 9), 16],
  ["1,000 hexes", gridEdition("hex", 40, 25), 100],
  ["20 by 20 squares", gridEdition("square", 20, 20), 40],
])("on %s every force is shown, and no label covers another or leaves the picture", (_, edition, forces) => {
  const view = crowdedView(edition, { houses: 6, forces });
  const { layout, pieces } = placed(view);
  const boxes = pieces
    .filter(({ kind }) => kind !== "mark")
    .map(({ at, label }) => boxAt(at, label.width, label.height));
  expect(pieces.filter(({ kind }) => kind === "forces")).toHaveLength(
    new Set(view.game.forces.map(({ place }) => place)).size,
  );
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > WIDTH || box.bottom > layout.height)).toEqual(
    [],
  );
});

test.each([8, 18, 30])("each of %i linked places has its name", (many) => {
  expect(placed(crowdedView(linkedEdition(many))).pieces.filter(({ kind }) => kind === "name")).toHaveLength(many);
});

test("no two features get the same symbol", () => {
  const icons = iconsOf(["forest", "Dark Woods", "dragon", "Drum", "🐉"].map((name) => ({ name })));
  expect(icons.map(({ letters }) => letters)).toEqual([undefined, "D", "Dr", "Du", "5"]);
});

test.each([
  ["one place", linkedEdition(1)],
  [
    "places that all stand at one point",
    { ...linkedEdition(30, false), places: linkedEdition(30).places.map((place) => ({ ...place, at: [5, 5] })) },
  ],
  ["one cell", gridEdition("hex", 1, 1)],
  ["one long row", gridEdition("hex", 300, 1)],
  ["one long column", gridEdition("square", 1, 300)],
])("a map of %s is drawn, also when its picture is missing", async (_, edition) => {
  const view = crowdedView(edition, { houses: 1, forces: 2, viewer: { kind: "public" }, backdrop: "missing" });
  const { layout } = placed(view);
  expect(layout.shown).toHaveLength(edition.places.length);
  expect((await clubMap(view).draw()).subarray(0, 2).toString("hex")).toBe("ffd8");
});
