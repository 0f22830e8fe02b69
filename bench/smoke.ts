// Installs the product outside the checkout, as its users would, and runs each installed program.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { CHECKOUT, CHECKS, run } from "./smoke-checks.ts";

const SHIPPED = /^(docs\/|migrations\/|(src\/games\/\w+\/)?samples\/|[A-Z]+(\.md)?$|package\.json$|\.env\.example$)/;

const linesOf = (text) => text.trim().split("\n");

/** Packs the working tree, and demands just the tracked files that users need, and what the entry points build. */
async function pack(folder) {
  const [{ filename, files }] = JSON.parse(await run(CHECKOUT, "npm", "pack", "--json", "--pack-destination", folder));
  const tracked = linesOf(await run(CHECKOUT, "git", "ls-files"));
  const built = tracked.flatMap((file) => /([^/]+)\.(?:node|browser)\.ts$/.exec(file)?.[1] ?? []);
  const wanted = [
    ...tracked.filter((file) => SHIPPED.test(file)),
    ...built.map((name) => `dist/${name}.js`),
    "dist/page.css",
  ];
  assert.deepEqual(files.map(({ path }) => path).sort(), wanted.sort());
  return join(folder, filename);
}

/** Each gives the installed program. */
const INSTALLS = {
  async pack(folder) {
    await run(
      folder,
      "npm",
      "install",
      "--global",
      "--prefix",
      folder,
      "--allow-scripts=better-sqlite3",
      await pack(folder),
    );
    return join(folder, "bin/sealed-orders");
  },
  async git(folder) {
    const commit = (await run(CHECKOUT, "git", "rev-parse", "HEAD")).trim();
    const { allowScripts } = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, allowScripts }));
    await run(folder, "npm", "install", `git+${pathToFileURL(CHECKOUT)}#${commit}`);
    return join(folder, "node_modules/.bin/sealed-orders");
  },
};

async function step(name, work) {
  const began = Date.now();
  const result = await work();
  console.log(`ok  ${name} (${Math.round((Date.now() - began) / 1000)} s)`);
  return result;
}

const { values } = parseArgs({ options: { only: { type: "string" }, program: { type: "string" } } });
const ways = values.program
  ? [[basename(values.program), async () => values.program]]
  : Object.entries(INSTALLS).filter(([way]) => way === (values.only ?? way));
assert(ways.length > 0, `--only takes ${Object.keys(INSTALLS).join(" or ")}`);

const root = mkdtempSync(join(tmpdir(), "sealed-orders-smoke-"));
const fresh = (name) => mkdirSync(join(root, name), { recursive: true });
try {
  for (const [way, install] of ways) {
    const program = await step(`${way}: install`, () => install(fresh(way)));
    for (const [name, check] of Object.entries(CHECKS))
      await step(`${way}: ${name}`, () => check(program, fresh(`${way} ${name}`)));
  }
  rmSync(root, { recursive: true });
} catch (error) {
  console.error(`${error.stack}\nThe files are left in ${root}.`);
  process.exitCode = 1;
}
