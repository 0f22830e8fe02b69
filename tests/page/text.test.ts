import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../src/practice/page/markdown.ts";
import { matchCommands, readCommand } from "../../src/practice/page/typed-command.ts";
import { plain } from "../../src/render/text.ts";

const sketch = (marks) =>
  marks
    .map((it) =>
      typeof it === "string" ? it : `${it.kind}(${it.inner ? sketch(it.inner) : Object.values(it).slice(1)})`,
    )
    .join("");

test.each([
  ["**a** *b* _c_ __d__ ~~e~~ ||f||", "p(strong(a) em(b) em(c) u(d) s(e) spoiler(f))"],
  ["***a*** *b **c** d*", "p(strong(em(a)) em(b strong(c) d))"],
  ["2 * 3 * 4 and snake_case_name", "p(2 * 3 * 4 and snake_case_name)"],
  ["\\*a\\* \\<@1> \\\\ \\n **b\\***", "p(*a* <@1> \\ \\n strong(b*))"],
  ["`**a** \\*` ``b`c``", "p(code(**a** \\*) code(b`c))"],
  ["a\n```js\n# b\n```\nc", "p(a)pre(# b)p(c)"],
  ["# a\n## b\n### c\n#### d\n-# e", "h1(a)h2(b)h3(c)p(#### d)small(e)"],
  ["> a\n> - b\nc\n>>> d\ne", "blockquote(p(a)ul(li(b)))p(c)blockquote(p(d\ne))"],
  ["- a\n  - b\n- c\n3. d\n\ne", "ul(li(aul(li(b)))li(c))ol(li(d))p(\ne)"],
  ["<@1> <@!2> <#3> <t:60> <t:60:R>", "p(mention(@,1) mention(@,2) mention(#,3) time(60,f) time(60,R))"],
  [
    "[a](http://127.0.0.1/) [b](javascript:x) http://127.0.0.1/a_b_.",
    "p(link(a) [b](javascript:x) link(http://127.0.0.1/a_b_).)",
  ],
])("%j is read as %j", (text, expected) => {
  expect(sketch(parseMarkdown(text))).toBe(expected);
});

test("whatever the bot escapes comes out as it was typed", () => {
  const unit = fc.constantFrom(..."*_~`|\\<>[]()#-. 1a", "<t:1>", "```", "http://a", "<@1>");
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (text) => {
      expect(sketch(parseMarkdown(plain(text))).replaceAll("\u200b", "")).toBe(`p(${text})`);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

const commands = [
  { name: "ref orders", options: [{ name: "house" }, { name: "text" }] },
  { name: "orders", options: [{ name: "text" }] },
];

test.each([
  ["/orders", {}],
  ["/orders Miners: mine A5", { text: "Miners: mine A5" }],
  ["/ref orders text:all: rest house: Red Star", { text: "all: rest", house: "Red Star" }],
  ['/ref orders house:"My text: one"', { house: "My text: one" }],
])("%s fills in %j", (text, values) => {
  expect(Object.fromEntries(readCommand(text, commands).values)).toEqual(values);
});

test("the picker puts commands that begin with the text first", () => {
  expect(matchCommands("/ord", commands).map(({ name }) => name)).toEqual(["orders", "ref orders"]);
});
