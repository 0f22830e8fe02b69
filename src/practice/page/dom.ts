export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;

const present = (children: Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));

/** Makes an element. A string child becomes a text node, never HTML; a function listens to the event of its name. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

export const button = (
  className: string,
  label: Child,
  click: (event: Event) => unknown,
  more: Attributes = {},
): HTMLButtonElement => h("button", { type: "button", class: className, click, ...more }, label);

/** An entry of a listbox, named by its label alone. */
export const entry = (label: string, description: Child, click: (event: Event) => unknown): HTMLButtonElement =>
  h(
    "button",
    { type: "button", role: "option", "aria-label": label, click },
    h("b", {}, label),
    description && h("small", {}, description),
  );

/** Opens a dialog, which leaves the page once it is closed. */
export function openDialog(className: string, title: string, ...children: Child[]): HTMLDialogElement {
  const close = button("round", "✕", () => dialog.close(), { "aria-label": "Close" });
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: className, "aria-label": title, close: () => dialog.remove() },
    h("header", {}, h("h2", {}, title), close),
    ...children,
  );
  // A stray tap outside must not throw away a half-filled form.
  dialog.addEventListener(
    "click",
    ({ target }) => target === dialog && !dialog.querySelector("form") && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  return dialog;
}

/** Back closes the topmost dialog. With none open, it passes over the entry that an earlier one left. */
export function goBack(): void {
  if (history.state?.dialog) return;
  const open = [...document.querySelectorAll("dialog")];
  open.at(-1)?.close();
  if (open.length > 1) history.pushState({ dialog: true }, "");
  if (open.length === 0) history.back();
}

/** Shows the control as busy, and ignores it, until the work is done. */
export async function whileBusy(control: Element, work: () => Promise<unknown>): Promise<void> {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  try {
    await work();
  } finally {
    control.ariaBusy = null;
  }
}

/** Arrow keys move the highlight through a listbox, and Enter or Tab takes it. Says whether it used the key. */
export function steer(list: HTMLElement, event: KeyboardEvent): boolean {
  const entries = [...list.querySelectorAll<HTMLElement>("[role=option]")];
  const at = entries.findIndex((it) => it.ariaSelected === "true");
  const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
  if (step !== 0 && entries.length > 0) {
    const next = entries.at((Math.max(at, step < 0 ? 0 : -1) + step) % entries.length);
    for (const it of entries) it.ariaSelected = String(it === next);
    next?.scrollIntoView({ block: "nearest" });
  } else if (at >= 0 && (event.key === "Enter" || event.key === "Tab")) entries[at]?.click();
  else return false;
  event.preventDefault();
  return true;
}
