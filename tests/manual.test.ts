import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../src/discord/commands/index.ts";
import { groupBy } from "../src/engine/lists.ts";
import { asteroidPresenter } from "../src/games/asteroid/render/presenter.ts";
import { asteroid } from "../src/games/asteroid/rules/ruleset.ts";
import { topicsOf } from "../src/render/help.ts";
import { capital } from "../src/render/text.ts";

const MADE = "<!-- Made from the code by `npx vitest run tests/manual -u`. -->";

const PAGES = [
  "README.md",
  "ARCHITECTURE.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

test("the command reference lists what the bot registers", async () => {
  const row = ({ name, description, options = [] }) => {
    const own = options.filter((option) => option.name !== "campaign");
    const usage = [`/${name}`, ...own.map((option) => (option.required ? option.name : `[${option.name}]`))].join(" ");
    return `| \`${usage}\` | ${description} | ${own.map((option) => `\`${option.name}\`: ${option.description}`).join("<br>")} |`;
  };
  const familyOf = ({ name }) => (name.includes(" ") ? `/${name.split(" ")[0]}` : "Single commands");
  const families = groupBy(
    COMMANDS.filter(({ description }) => description),
    familyOf,
  );
  await expect(
    `${[
      `# Commands\n\n${MADE}`,
      "`[x]` is optional. Answers are shown to the caller alone, except those of `/roll` and `/combat`. In a DM, a command about a campaign also takes `campaign`, to say which.",
      ...families.map(
        (family) =>
          `## ${familyOf(family[0])}\n\n| Command | Does | Options |\n|---|---|---|\n${family.map(row).join("\n")}`,
      ),
    ].join("\n\n")}\n`,
  ).toMatchFileSnapshot("../docs/commands.md");
});

test("the asteroid campaign's page says what /rules says", async () => {
  const topics = topicsOf(asteroidPresenter, asteroid, { houseRules: {} });
  const sections = topics.map(
    ({ name, lines }) => `## ${capital(name)}\n\n${lines.map((line) => `- ${line}`).join("\n")}`,
  );
  await expect(`${[`# The asteroid campaign\n\n${MADE}`, ...sections].join("\n\n")}\n`).toMatchFileSnapshot(
    "../docs/asteroid.md",
  );
});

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
