import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { covers, encloses, labelOf, pointAt, sectorOf } from "../../../../src/games/asteroid/render/map/geometry.ts";
import { layOut } from "../../../../src/games/asteroid/render/map/layout.ts";
import { pack } from "../../../../src/games/asteroid/render/map/packing.ts";
import { AREAS, neighboursOf } from "../../../../src/games/asteroid/rules/map.ts";

const areasAt = (point) => AREAS.filter((area) => encloses(sectorOf(area), 0)(point));
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.01 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.01;

describe("the rings", () => {
  test.each(AREAS)("%s borders its neighbours and nothing else", (area) => {
    const { inner, outer, from, to } = sectorOf(area);
    const along = Array.from({ length: 200 }, (_, i) => from + ((i + 0.5) / 200) * (to - from));
    const justOutside = [
      ...along.flatMap((bearing) => [pointAt(inner - 1, bearing), pointAt(outer + 1, bearing)]),
      ...[from - 0.1, to + 0.1].map((bearing) => pointAt((inner + outer) / 2, bearing)),
    ];
    expect(new Set(justOutside.flatMap(areasAt))).toEqual(new Set(neighboursOf(area)));
  });

  test("E1 is at the top, and the numbers run clockwise", () => {
    expect(areasAt({ x: 0, y: -450 })).toEqual(["E1"]);
    expect(areasAt({ x: 450, y: 0 })).toEqual(["E7"]);
    expect(areasAt(pointAt(250, 15))).toEqual(["A1"]);
    expect(areasAt(pointAt(100, 60))).toEqual(["I1"]);
  });

  test("every label lies wholly in its area", () => {
    for (const area of AREAS) {
      const { x, y, width, height } = labelOf(area);
      const corners = [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dy) => ({ x: x + dx * width, y: y + dy * height })));
      expect(corners.flatMap(areasAt)).toEqual([area, area, area, area]);
    }
  });
});

describe("marks", () => {
  test("stand in their area, off its label and off each other", () => {
    const aspects = fc.array(fc.constantFrom(0.8, 1, 1.42, 1.84, 2.44), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(fc.constantFrom(...AREAS), aspects, (area, wanted) => {
        const boxes = pack(area, wanted);
        expect(boxes.flatMap(areasAt)).toEqual(wanted.map(() => area));
        expect(boxes.filter((box) => covers(labelOf(area), box, 0.25 * box.height))).toEqual([]);
        expect(boxes.filter((box, i) => boxes.slice(0, i).some((other) => overlap(box, other)))).toEqual([]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("twelve houses in any one area are each at least 8 pixels high on a phone", () => {
    expect(AREAS.filter((area) => pack(area, Array(12).fill(1))[0].height / 3 < 8)).toEqual([]);
  });

  test("there is room in any area for five wide marks from each of 24 houses", () => {
    for (const area of AREAS) expect(pack(area, Array(120).fill(2))).toHaveLength(120);
  });
});

test("every arrow starts in its origin and ends in its destination, however crowded they are", () => {
  const ends = fc.shuffledSubarray([...AREAS], { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(ends, fc.nat(6), ([from, to], crowd) => {
      const marks = [from, to].flatMap((area) =>
        Array.from({ length: crowd }, (_, house) => ({ kind: "ships", area, house, count: 12 })),
      );
      const [{ course }] = layOut({ marks, arrows: [{ kind: "planned", house: 0, from, to }] }).courses;
      expect([course[0], course.at(-1)].flatMap(areasAt)).toEqual([from, to]);
    }),
    { seed: 1, numRuns: 400 },
  );
});
