import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../src/discord/commands/index.ts";
import { houseRulesOf } from "../src/engine/house-rules.ts";
import { groupBy } from "../src/engine/lists.ts";
import { GAMES } from "../src/games/registry.ts";
import { aboutHouseRule } from "../src/render/presenter.ts";
import { startBot } from "./support/table.ts";

const MADE = "<!-- Made from the code by `npx vitest run tests/manual -u`. -->";

const PAGES = [
  "README.md",
  "ARCHITECTURE.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

const table = (heads, rows) => [`| ${heads.join(" | ")} |`, `${"|---".repeat(heads.length)}|`, ...rows].join("\n");
const repeatedIn = (texts) => [...new Set(texts.filter((text, at) => texts.indexOf(text) < at))];

test("the command reference lists what the bot registers", async () => {
  const optionsOf = ({ options = [] }) => options.filter(({ name }) => name !== "campaign");
  const notesOf = (command) => optionsOf(command).map(({ name, description }) => `\`${name}\`: ${description}`);
  const familyOf = ({ name }) => (name.includes(" ") ? `/${name.split(" ")[0]}` : "Single commands");
  const section = (family) => {
    const common = repeatedIn(family.flatMap(notesOf));
    const rows = family.map((command) => {
      const options = optionsOf(command).map(({ name, required }) => (required ? name : `[${name}]`));
      const lines = [command.description, ...notesOf(command).filter((note) => !common.includes(note))];
      return `| \`${[`/${command.name}`, ...options].join(" ")}\` | ${lines.join("<br>")} |`;
    });
    return [
      `## ${familyOf(family[0])}`,
      table(["Command", "What it does"], rows),
      ...(common.length > 0 ? [common.map((note) => `- ${note}`).join("\n")] : []),
    ];
  };
  const families = groupBy(
    COMMANDS.filter(({ description }) => description),
    familyOf,
  );
  await expect(
    `${[
      `# Commands\n\n${MADE}`,
      "`[x]` is optional, and an option that several commands share is explained under their table. In a DM, a command about a campaign also takes `campaign`, to say which.",
      ...families.flatMap(section),
    ].join("\n\n")}\n`,
  ).toMatchFileSnapshot("../docs/commands.md");
});

test("the house rules' page lists every game's rules with their defaults", async () => {
  const rowsOf = ({ presenter, ruleset }) =>
    houseRulesOf(ruleset).map(
      ({ name, fallback }) => `| \`${name}\` | ${fallback} | ${aboutHouseRule(presenter, name)} |`,
    );
  const shared = repeatedIn(GAMES.flatMap(rowsOf));
  const section = (title, rows) => `## ${title}\n\n${table(["Rule", "Default", "Meaning"], rows)}`;
  await expect(
    `${[
      `# House rules\n\n${MADE}`,
      "The referee sets one with `/ref rule name:last_turn value:8`, and `/rules topic:house rules` shows a campaign's present values. A game's own table overrides the shared one.",
      section("Shared rules", shared),
      ...GAMES.map((game) =>
        section(
          game.presenter.title,
          rowsOf(game).filter((row) => !shared.includes(row)),
        ),
      ),
    ].join("\n\n")}\n`,
  ).toMatchFileSnapshot("../docs/house-rules.md");
});

test.each(GAMES.filter(({ ruleset }) => ruleset.diplomacy).map(({ ruleset }) => ruleset.id))(
  "/rules game:%s explains pacts and gifts, as the manual says",
  async (game) => {
    const { play } = await startBot();
    const page = async (topic) => (await play(`ana: /rules game:${game} topic:${topic}`)).to("ana");
    expect(await page("pacts")).toContain("`break with Sigurd` is a sealed order");
    expect(await page("gifts")).toMatch(/`give Dart 1 to \w+` are sealed orders/);
  },
);

test("every link in the manual leads to a file", () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(targets.length).toBeGreaterThan(PAGES.length);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("every link to a heading of the manual finds it", () => {
  const anchorsOf = (page) =>
    [...readFileSync(page, "utf8").matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ target, anchor }) => !anchorsOf(target).includes(anchor))).toEqual([]);
});
