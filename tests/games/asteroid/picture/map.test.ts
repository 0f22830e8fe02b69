import { createHash } from "node:crypto";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { PUBLIC, seat } from "../../../../src/engine/view.ts";
import { drawMap } from "../../../../src/games/asteroid/render/map/draw.ts";
import { ringMap } from "../../../../src/games/asteroid/render/map/picture.ts";
import { drawEmblem, emblemGlyph, legible } from "../../../../src/render/pictures/emblems.ts";
import { painterIn } from "../../../../src/render/pictures/painter.ts";
import { campaignOf, darts, mine, patrol } from "./map-campaign.ts";
import { battle, fleet, HOUSES, publicView, seatView, ships, sighting, sortie } from "./map-views.ts";

const drawn = async (view) =>
  createHash("sha256")
    .update(await ringMap(view).draw())
    .digest("hex");
const withGame = (parts, view = publicView()) => ({ ...view, game: { ...view.game, ...parts } });
const planning = (...sorties) => ({ plan: { sorties, warnings: [] } });
const find = (area, gone = false) => ({ house: "Colos", area, turn: 2, gone });

const SECRETS = {
  base: { state: "standing", area: "E3" },
  ships: [...ships(3, "E3"), ...ships(2, "A2", "E3")],
  ...planning(sortie("A2", "A3")),
  sightings: [sighting("E9", 3, ["Colos", 5])],
  finds: [find("E17")],
};

test("the same view gives the same bytes, whatever is drawn before it or beside it", async () => {
  const first = await drawn(publicView());
  const [, again] = await Promise.all([drawn(seatView(SECRETS)), drawn(publicView()), drawn(publicView(HOUSES))]);
  expect(again).toBe(first);
});

test("the painter's thread draws what the main one would, and outlives a view that it cannot draw", async () => {
  const view = seatView(SECRETS);
  const paint = (subject) => painted(subject).draw();
  const painted = painterIn("map-painter.js");
  const [broken, next] = await Promise.allSettled([paint({ ...view, game: null }), paint(view)]);
  expect(broken.reason.name).toBe("TypeError");
  expect(next.value.equals(await drawMap(view))).toBe(true);
});

test("a map that was begun ahead goes to nobody with another view", async () => {
  const [secret, open] = [seatView(SECRETS), publicView()];
  ringMap(secret).begin();
  expect((await ringMap(open).draw()).equals(await drawMap(open))).toBe(true);
  expect((await ringMap(secret).draw()).equals(await drawMap(secret))).toBe(true);
});

test("under the real rules, a base and a draft show on their house's map and on no other", async () => {
  const mapsWhere = async (base, next) => {
    const { act, order, view } = campaignOf([
      ["Colos", "E17"],
      ["Espan", base],
    ]);
    act({ kind: "start" });
    order("Espan", mine("A5"));
    order("Colos", darts(patrol("E20")));
    act({ kind: "reveal" });
    order("Espan", darts(patrol(next)));
    const views = [PUBLIC, seat("Colos"), seat("Espan")].map(view);
    return Promise.all(views.map(async (each) => `${await drawn(each)} ${ringMap(each).alt}`));
  };
  const [one, twin] = [await mapsWhere("E3", "E5"), await mapsWhere("E9", "E6")];
  expect(twin.slice(0, 2)).toEqual(one.slice(0, 2));
  expect(one[2]).toContain("Bases: Espan in E3.");
  expect(one[2]).toContain("Planned: Espan E3 to E5.");
  expect(one[2]).toContain("Moved: Espan E3 to A5.");
});

test("every secret shows, down to its area, count and turn", async () => {
  const layers = [
    {},
    { base: { state: "standing", area: "E3" } },
    { base: { state: "standing", area: "E4" } },
    { base: { state: "lifted", area: "E3", to: "E9", standsOn: 6 } },
    { base: { state: "lifted", area: "E3", to: "E10", standsOn: 6 } },
    { base: { state: "lost", area: "E3", standsOn: 6 } },
    { base: { state: "lost", area: "E3", standsOn: 5 } },
    { ships: ships(2, "E3") },
    { ships: ships(3, "E3") },
    { ships: ships(3, "E3", "E5") },
    { ships: ships(3, "E3", "E6") },
    planning(sortie("E3", "A2")),
    planning(sortie("E3", "A3")),
    planning(sortie("E3", null)),
    planning(sortie(null, "E3")),
    { sightings: [sighting("E9", 2)] },
    { sightings: [sighting("E9", 3)] },
    { sightings: [sighting("E9", 3, ["Colos", 5])] },
    { sightings: [sighting("E9", 3, ["Colos", 6])] },
    { sightings: [sighting("E9", 3, ["Sigurd", 6])] },
    { finds: [find("E17")] },
    { finds: [find("E18")] },
    { finds: [find("E17", true)] },
  ];
  const pictures = await Promise.all(layers.map((layer) => drawn(seatView(layer))));
  expect(new Set(pictures).size).toBe(layers.length);
});

test("every public fact shows, and a secret map is marked", async () => {
  const views = [
    publicView(),
    seatView(),
    { ...publicView(), viewer: { kind: "referee" } },
    { ...publicView(), turn: 5 },
    { ...publicView(), name: "Another" },
    { ...publicView(), winners: ["Espan"] },
    { ...publicView(), battles: [battle("A1")] },
    publicView(undefined, () => ["E2"]),
    withGame({ merchant: { house: "Kashmere", area: "E20", open: true } }),
    ...["poor", "average", "good", "rich"].map((richness) => withGame({ richness: [{ area: "A5", richness }] })),
  ];
  expect(new Set(await Promise.all(views.map(drawn))).size).toBe(views.length);
});

describe("is left off the map:", () => {
  test("a battle of an earlier turn, or in an unknown place", async () => {
    expect(await drawn({ ...publicView(), battles: [battle("A1", 2), battle(null)] })).toBe(await drawn(publicView()));
  });

  test("a move with no area", async () => {
    expect(await drawn(publicView(undefined, () => [null]))).toBe(await drawn(publicView(undefined, () => [])));
  });

  test("the plan, once the orders are revealed", async () => {
    const fighting = (parts) => drawn({ ...seatView(parts), phase: "battles" });
    expect(await fighting(planning(sortie("E3", "A2"), sortie("E3", null)))).toBe(await fighting({}));
  });
});

describe("alt text", () => {
  test("tells what a house's own map shows", () => {
    const view = seatView(
      SECRETS,
      withGame({ richness: [{ area: "A2", richness: "good" }] }, publicView(["Colos", "Espan"])),
    );
    expect(ringMap({ ...view, battles: [battle("A1")] })).toMatchObject({
      name: "map.png",
      alt: [
        "Secret map for Espan of The Dwarf Star Rush, turn 4: three rings round a white star, I1–I4, A1–A12 and E1–E24.",
        "Battles: A1. Bases: Espan in E3; Colos found in E17. Ships: Espan 3 in E3, 2 in A2. Planned: Espan A2 to A3.",
        "Richness: A2 good. Revealed on turn 3: Colos A1. Scouted: E9 on turn 3. Seen: Colos 5 ships in E9.",
        "Moved: Espan E3 to A2. Standings: Colos 0 ore, 2 AP; Espan 7 ore, 3 AP.",
      ].join(" "),
    });
  });

  test("stops within 1,024 characters, after a whole item", () => {
    for (let length = 20; length <= 40; length++) {
      const { alt } = ringMap(
        publicView(
          HOUSES.map((name) => name.padEnd(length, "x")),
          () => ["E12", "E24", "A11", "A12", "E13"],
        ),
      );
      expect(alt.length).toBeLessThanOrEqual(1024);
      expect(alt).toMatch(/ [AE]\d\d\. More is drawn than fits here\.$/);
    }
  });
});

describe("is drawn", () => {
  const setup = { ...withGame({ reveal: null }, seatView()), phase: "setup" };
  const crush = withGame(
    { fleets: HOUSES.map((house) => fleet(house, { ...SECRETS, sightings: [sighting("E3", 100)] })) },
    { ...publicView(HOUSES), viewer: { kind: "referee" } },
  );
  const names = ["W".repeat(40), "日本語の家", "Дом 🚀", "بيت النجوم", "__proto__", `Z${"\u0301".repeat(39)}`];

  test.each([
    ["in setup", setup],
    ["before anyone has joined", withGame({ reveal: null }, publicView([]))],
    ["for the referee of 24 houses that share a base", crush],
    ["with names in any script", { ...seatView({}, publicView(names)), name: "🚀".repeat(100) }],
  ])("%s", async (_, view) => {
    const png = await ringMap(view).draw();
    expect((await loadImage(png)).width).toBe(1080);
    expect(png.length).toBeLessThan(600_000);
  });
});

describe("emblems", () => {
  const indexes = HOUSES.map((_, index) => index);

  test("have 24 different glyphs, and none is an emoji", () => {
    expect(new Set(indexes.map(emblemGlyph)).size).toBe(24);
    expect(indexes.map(emblemGlyph).join("")).toMatch(/^\P{Emoji}{24}$/u);
  });

  test("differ in shape, with the colour taken away", () => {
    const masks = indexes.map((index) => {
      const pen = createCanvas(30, 30).getContext("2d");
      drawEmblem(pen, index, { x: 15, y: 15 }, 27);
      const { data } = pen.getImageData(0, 0, 30, 30);
      return Array.from(
        { length: 900 },
        (_, i) => data[4 * i + 3] > 200 && Math.max(...data.slice(4 * i, 4 * i + 3)) > 120,
      );
    });
    const difference = (a, b) => a.filter((lit, i) => lit !== b[i]).length;
    const alike = indexes.flatMap((a) =>
      indexes
        .slice(0, a)
        .filter((b) => difference(masks[a], masks[b]) < 45)
        .map((b) => emblemGlyph(a) + emblemGlyph(b)),
    );
    expect(alike).toEqual([]);
  });
});

test("letters that no font has are left out of a name", () => {
  const pen = createCanvas(1, 1).getContext("2d");
  // Unassigned, so that no host has a font for it.
  const unknown = "\u{50000}";
  expect(legible(pen, "Дом Ærø", "House 1")).toBe("Дом Ærø");
  expect(legible(pen, `Clan ${unknown}${unknown} ${unknown}`, "House 1")).toBe("Clan …");
  expect(legible(pen, unknown.repeat(5), "House 1")).toBe("House 1");
});
