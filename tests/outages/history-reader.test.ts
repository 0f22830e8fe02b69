import { expect, onTestFinished, test, vi } from "vitest";
import { HistoryReader } from "../../src/discord/catch-up/reader.ts";

test("5,000 channels are read at 25 a second, first for an answer and next for a deadline, though none ever answers", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const asked = [];
  const rest = { get: (route) => new Promise(() => asked.push(route)) };
  const reader = new HistoryReader(rest, new AbortController().signal, true);
  for (let i = 0; i < 5000; i++) reader.missedDms(`user ${i}`, String(i), "0", () => {});
  await vi.advanceTimersByTimeAsync(999);
  expect(asked).toHaveLength(25);
  reader.hurry("user 3000", "deadline");
  reader.hurry("user 4000", "answer");
  await vi.advanceTimersByTimeAsync(81);
  expect(asked.slice(25)).toEqual([4000, 3000, 25].map((id) => `/channels/${id}/messages`));
  await vi.advanceTimersByTimeAsync(199_000);
  expect(new Set(asked).size).toBe(5000);
});
