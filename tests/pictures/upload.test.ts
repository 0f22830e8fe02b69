import { imageSize } from "image-size";
import { expect, test } from "vitest";
import { attempt } from "../../src/engine/refusal.ts";
import { readArchive } from "../../src/service/data/read.ts";
import { writeArchive } from "../../src/service/data/write.ts";
import { keepPicture, readPicture } from "../../src/service/pictures/upload.ts";
import { dataTable, forged, MID_CAMPAIGN } from "../data/support.ts";
import { halves, hueAt, noise } from "./support.ts";

const refusalOf = (bytes) => readPicture(bytes).catch(({ refusal }) => refusal);

test.each(["png", "jpeg", "webp"])("a large %s is kept small, with the size that it had", async (format) => {
  const picture = await readPicture(await halves(3000, 300, format));
  expect(picture).toMatchObject({ width: 3000, height: 300 });
  expect(imageSize(picture.jpeg)).toMatchObject({ type: "jpg", width: 2560, height: 256 });
});

test("a photo taken sideways is turned upright, and loses its EXIF data", async () => {
  const plain = await halves(40, 20, "jpeg");
  // Orientation 6, a quarter turn clockwise, and then eight bytes that stand for a location.
  const exif = Buffer.from("ffe1002a4578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const photo = Buffer.concat([plain.subarray(0, 2), exif, Buffer.from("38N 009W"), plain.subarray(2)]);
  const { jpeg, width, height } = await readPicture(photo);
  expect([width, height, await hueAt(jpeg, 0.5, 0.1), await hueAt(jpeg, 0.5, 0.9)]).toEqual([20, 40, "red", "blue"]);
  expect([jpeg.includes("Exif"), jpeg.includes("38N")]).toEqual([false, false]);
});

test("what is no picture, too large or damaged is refused by name", async () => {
  const png = await halves(8, 8);
  const huge = Buffer.from(png);
  huge.writeUInt32BE(9000, 16);
  huge.writeUInt32BE(6000, 20);
  expect(await refusalOf(huge)).toMatchObject({ kind: "too-many-pixels", width: 9000, height: 6000 });
  expect(await refusalOf(Buffer.alloc(20 * 2 ** 20 + 1))).toMatchObject({ kind: "picture-too-large" });
  expect(await refusalOf(png.subarray(0, 30))).toMatchObject({ kind: "picture-damaged" });
  for (const text of ["", "name,class", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'])
    expect(await refusalOf(Buffer.from(text))).toMatchObject({ kind: "not-a-picture" });
});

test("a picture is kept once, travels in the export, and goes with its campaign", async () => {
  const { play, exported, testBot } = await dataTable();
  const { service } = testBot;
  const rows = () => service.db.$client.prepare("SELECT count(*) FROM pictures").pluck().get();
  await play(MID_CAMPAIGN);
  const picture = await readPicture(await halves(40, 20));
  keepPicture({ service, id: 1 }, picture);
  keepPicture({ service, id: 1 }, picture);
  expect(rows()).toBe(1);
  const parts = (await exported("ref")).json();
  await play("ref: /campaign delete\nref presses: Confirm");
  expect(rows()).toBe(0);
  await play("ref: /campaign import file:the-belt.json");
  expect(service.storedPicture(picture.hash)).toEqual(picture);

  const swapped = (await halves(40, 20, "jpeg", "#00ff00")).toString("base64");
  for (const change of [{ jpeg: swapped }, { width: 41 }, { jpeg: "no picture" }]) {
    const file = forged(parts, (each) => Object.assign(each.pictures[0], change));
    expect(attempt(() => readArchive(file)).refusal).toMatchObject({ kind: "bad-part", part: "pictures[0]" });
  }

  const archive = readArchive(forged(parts, () => {}));
  const { jpeg } = await readPicture(await noise(1500));
  const many = Array.from({ length: 12 }, () => ({ ...picture, jpeg: jpeg.toString("base64") }));
  const written = writeArchive({ ...archive, pictures: many }, "many");
  expect(12 * jpeg.length).toBeGreaterThan(10 * 2 ** 20);
  expect(written.content.length).toBeLessThan(10 * 2 ** 20);
  expect(written.content.length).toBeGreaterThan(9.5 * 2 ** 20 - jpeg.length);
});
