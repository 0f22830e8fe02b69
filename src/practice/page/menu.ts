import type { Menu } from "../standin/standin.ts";
import { button, entry, h, openDialog } from "./dom.ts";
import type { PageState } from "./protocol.ts";

export interface MenuEntry {
  label: string;
  value: string;
  description?: string | null | undefined;
  picked: boolean;
}

export const labelOf = (it: {
  label?: string | null | undefined;
  emoji?: { name?: string | null | undefined } | null | undefined;
}): string => [it.emoji?.name, it.label].filter(Boolean).join(" ");

export function entriesOf(menu: Menu, { members }: PageState): MenuEntry[] {
  if (menu.type === 3) return menu.options.map((it) => ({ ...it, label: labelOf(it), picked: it.default === true }));
  return members.map(({ id, name }) => ({
    label: name,
    value: id,
    picked: (menu.default_values ?? []).some((it) => it.id === id),
  }));
}

/** A closed menu that opens a sheet of its entries. A single pick is taken at once; several wait for Done. */
export function menuControl(
  menu: Menu,
  title: string,
  entries: MenuEntry[],
  take: (values: string[]) => unknown,
): HTMLButtonElement {
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const summary = (): string =>
    entries
      .filter(({ picked }) => picked)
      .map(({ label }) => label)
      .join(", ");

  function open(): void {
    const picks = new Set(entries.filter(({ picked }) => picked).map(({ value }) => value));
    const finish = (): void => {
      dialog.close();
      take([...picks]);
    };
    const done = button("button style-1", "Done", finish);
    const show = (): void => {
      for (const [value, node] of nodes) node.ariaSelected = String(picks.has(value));
      done.disabled = picks.size < min || picks.size > max;
    };
    const pick = (value: string): void => {
      const unpicks = picks.has(value) && (max > 1 || min === 0);
      if (max === 1) picks.clear();
      if (unpicks) picks.delete(value);
      else picks.add(value);
      if (max === 1) finish();
      else show();
    };
    const nodes = new Map(
      entries.map(({ label, description, value }) => [value, entry(label, description, () => pick(value))]),
    );
    const list = h(
      "div",
      { role: "listbox", "aria-label": title, "aria-multiselectable": String(max > 1) },
      ...nodes.values(),
    );
    const range = min === max ? `Pick ${min}` : `Pick ${min} to ${max}`;
    const dialog = openDialog("sheet", title, list, max > 1 && h("footer", {}, h("small", {}, range), done));
    show();
  }

  const attributes = { role: "combobox", "aria-label": title, "aria-haspopup": "dialog", disabled: menu.disabled };
  return button("menu", h("span", {}, summary() || menu.placeholder || "Make a selection"), open, attributes);
}
