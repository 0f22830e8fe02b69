import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
const isRequired = process.env.CI === "true";
if (!executablePath && !isRequired)
  console.warn("Browser tests are skipped: put chromium on PATH, or set CHROMIUM_PATH.");

let launching: ReturnType<typeof chromium.launch> | undefined;

/** One browser serves every test file of a worker. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
async function closeBrowser({}, use) {
  await use(undefined);
  await (await launching)?.close();
  launching = undefined;
}

/** A test that is skipped where there is no Chromium, except in CI, where it fails. */
export const browserTest = test
  .extend({ closeBrowser: [closeBrowser, { scope: "worker", auto: true }] })
  .skipIf(!executablePath && !isRequired);

/** Opens the page for one test, which fails on any script error, breach of the CSP or request to another origin. */
export async function openPage(url, device = PHONE) {
  if (!executablePath) throw new Error("CI must run the browser tests: install chromium, or set CHROMIUM_PATH.");
  launching ??= chromium.launch({ executablePath });
  const context = await (await launching).newContext({ ...device, locale: "en-GB", timezoneId: "UTC" });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}
