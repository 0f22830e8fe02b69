import { beforeEach, expect, test, vi } from "vitest";
import { Dispatcher } from "../../src/discord/delivery/dispatcher.ts";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

/** Lanes go 100 ms apart. Each has one notice, and is done at once unless it `hangs`. */
function queue({ hangs = false } = {}) {
  const dispatcher = new Dispatcher(100);
  const gone = [];
  const add = (lane, urgency) =>
    dispatcher.turnOf(lane, urgency).then((isItsTurn) => {
      if (isItsTurn) gone.push(lane);
      if (!hangs) dispatcher.leave(lane);
    });
  return { dispatcher, gone, add };
}

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

test("channels hear first, then seats, and status messages wait for both", async () => {
  const { gone, add } = queue();
  add("board", "status");
  add("ana", "seat");
  add("bo", "seat");
  add("belt", "channel");
  await pass(150);
  expect(gone).toEqual(["belt", "ana"]);
  await pass(200);
  expect(gone).toEqual(["belt", "ana", "bo", "board"]);
});

test("an answer passes a thousand reports, also for a player whose report is the last of them", async () => {
  const { dispatcher, gone, add } = queue();
  for (let i = 0; i < 1000; i++) add(`seat ${i}`, "seat");
  await pass(50);
  add("stranger", "answer");
  dispatcher.hurry("seat 999", "answer");
  dispatcher.hurry("seat 1", "status");
  await pass(5);
  expect(gone).toEqual(["seat 0", "stranger", "seat 999"]);
  // Three requests have been made, so the fourth is due at 300 ms.
  await pass(240);
  expect(gone).toHaveLength(3);
  await pass(10);
  expect(gone.at(-1)).toBe("seat 1");
});

test("twelve lanes send at once, and those that hang give way after five seconds", async () => {
  const { gone, add } = queue({ hangs: true });
  for (let i = 0; i < 30; i++) add(`seat ${i}`, "seat");
  await pass(4900);
  expect(gone).toHaveLength(12);
  await pass(150);
  expect(gone).toHaveLength(13);
});

test("after a stop no lane goes", async () => {
  const { dispatcher, gone, add } = queue();
  for (const lane of ["ana", "bo"]) add(lane, "seat");
  await pass(50);
  dispatcher.stop();
  await pass(1000);
  expect(gone).toEqual(["ana"]);
});
