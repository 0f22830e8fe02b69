/** Plays in the page by clicks alone, always on the newest message that has the control. */
export function thumbOn(page) {
  const log = page.locator(".chat:not(.closed)");
  const thumb = {
    log,
    see: (text) => log.getByText(text).last().waitFor(),
    press: (name) => log.getByRole("button", { name, exact: true }).last().click(),
    tab: (name) => page.getByRole("tab", { name }).click(),
    become: (name) => page.getByLabel("Playing as").selectOption(name),
    async pick(menu, ...entries) {
      await log.getByRole("combobox", { name: menu }).last().click();
      const sheet = page.getByRole("dialog");
      const done = sheet.getByRole("button", { name: "Done" });
      await sheet.getByRole("listbox").waitFor();
      const takesSeveral = (await done.count()) > 0;
      for (const entry of entries) await sheet.getByRole("option").getByText(entry, { exact: true }).click();
      if (takesSeveral) await done.click();
    },
    /** `steps` are the panel's questions, each followed by its answer. */
    async order(...steps) {
      for (let i = 0; i < steps.length; i += 2) await thumb.pick(steps[i], steps[i + 1]);
    },
  };
  return thumb;
}
