// A run meets only some of the log's lines, so every place that writes one is read too.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../../src");

const CALL = /\blog\.(?:trace|debug|info|warn|error|fatal|child)\(\s*/g;

/** Fields, and then a sentence with nothing put into it. */
const SHAPE = /^(?:traceOf\(error\)|\{([^{}]*)\}),\s*(?:"[^"]*"|what),?\s*\)/;

/** Ids, a command's registered name, Discord's error codes, and figures about waiting. */
const HARMLESS = [
  /^(request|user|campaign|notice|server): [\w.]*(id|Id)$/,
  /^(\.\.\.traceOf\(error\)|lane: name|command: command\?\.name|code|retryInMs|pauseMs|loginsLeft: limit\.remaining)$/,
];

const callsIn = (source) => [...source.matchAll(CALL)].map((call) => source.slice(call.index + call[0].length));

const suspectsIn = (source) =>
  callsIn(source).flatMap((rest) => {
    const shape = SHAPE.exec(rest);
    if (!shape) return [rest.split("\n")[0]];
    const fields = shape[1]?.split(",").map((field) => field.trim()) ?? [];
    return fields.filter((field) => field && !HARMLESS.some((pattern) => pattern.test(field)));
  });

test("the log is given ids, codes, traces and fixed sentences, and nothing else", () => {
  const sources = readdirSync(SOURCE, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(join(SOURCE, name), "utf8"));
  expect(sources.flatMap(callsIn).length).toBeGreaterThan(10);
  expect(sources.flatMap(suspectsIn)).toEqual([]);
});

test.for([
  'log.error(error, "a request failed");',
  'log.info({ user: userId, text: dm.text }, "an order");',
  'log.info({ user: userId }, "ordered " + text);',
])("and that would be noticed: %s", (source) => {
  expect(suspectsIn(source)).toHaveLength(1);
});
