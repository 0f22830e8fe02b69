import { createCanvas } from "@napi-rs/canvas";
import { onTestFinished } from "vitest";
import { servePage } from "../../src/practice/page/server.ts";
import { setTable } from "../standin/table.ts";

export function drawMap() {
  const canvas = createCanvas(1000, 1000);
  const pen = canvas.getContext("2d");
  pen.fillRect(0, 0, 1000, 1000);
  pen.strokeStyle = "#8ad";
  pen.lineWidth = 6;
  for (const inset of [40, 190, 340]) pen.strokeRect(inset, inset, 1000 - 2 * inset, 1000 - 2 * inset);
  return { name: "map.png", attachment: canvas.toBuffer("image/png"), description: "Three rings" };
}

/** The page in front of a stand-in and a bot that does only what each test tells it. */
export async function setPractice() {
  const table = await setTable();
  const { standIn, ana, bo, channel, clock, room } = table;
  const options = {
    standIn,
    users: [ana, bo],
    channel,
    clock: {
      now: () => clock.time,
      advance: async (ms) => {
        clock.time += ms;
      },
    },
    games: [{ id: "asteroid", label: "Asteroid campaign" }],
    quickStart: async ({ name }) => void (await room.send(`Started by ${name}`)),
  };
  const served = await servePage({ ...options, port: 0 });
  onTestFinished(() => served.close());
  return { ...table, options, served, url: served.url };
}
