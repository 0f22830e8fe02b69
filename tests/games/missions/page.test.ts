import { onTestFinished } from "vitest";
import { startPractice } from "../../../src/practice/server.ts";
import { IN_MEMORY } from "../../../src/service/service.ts";
import { browserTest, openPage } from "../../page/browser.ts";

browserTest("a mission is started and steered on the practice page, on a phone", async () => {
  const practice = await startPractice({ databasePath: IN_MEMORY, port: 0, newSecret: () => "7".repeat(64) });
  onTestFinished(() => practice.close());
  const page = await openPage(practice.url);
  await page.getByRole("button", { name: "Missions campaign" }).click();
  for (const name of ["3-3", "Start campaign"]) await page.getByRole("button", { name, exact: true }).last().click();
  await page
    .getByRole("button", { name: /^↖ \d-\d$/ })
    .last()
    .click();
  await page
    .getByText(/Alpha.* → \d-\d/)
    .last()
    .waitFor();
});
