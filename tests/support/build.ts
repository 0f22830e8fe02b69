import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";

export const COMPILED = join(import.meta.dirname, "../../.vitest/src");

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** Turns each file of `src/` into plain JavaScript, which Node loads and runs faster than Vitest does. */
async function compile() {
  const { outputFiles } = await build({
    entryPoints: filesIn("src", /(?<!\.d)\.ts$/),
    outdir: COMPILED,
    target: "node20",
    sourcemap: "inline",
    sourcesContent: false,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    const code = text.replace(/\b((?:from |import |import\()"\.[^"]*)\.ts"/g, '$1.js"');
    // Another run may be reading it.
    if (existsSync(path) && readFileSync(path, "utf8") === code) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  const fresh = new Set(outputFiles.map(({ path }) => path));
  for (const path of filesIn(COMPILED, /\.js$/)) if (!fresh.has(path)) rmSync(path);
}

async function buildAll() {
  execFileSync(process.execPath, ["build.mjs"], { stdio: "inherit" });
  await compile();
}

export default function setUp(project) {
  project.onTestsRerun(buildAll);
  return buildAll();
}
