import type { Modal, ModalField } from "../standin/standin.ts";
import { button, type Child, h, openDialog, whileBusy } from "./dom.ts";
import { entriesOf, menuControl } from "./menu.ts";
import type { PageFields, PageState } from "./protocol.ts";
import { richText } from "./rich-text.ts";
import { ask, encode } from "./session.ts";

interface Control {
  node: HTMLElement;
  read(): Promise<PageFields[number][1]>;
}

/** A control under its label. The control carries its own accessible name. */
export const labelled = (label: string, optional: boolean, hint: Child, control: Node): HTMLElement =>
  h(
    "label",
    { class: "field" },
    h("b", {}, label, optional && h("small", {}, " optional")),
    hint && h("small", {}, hint),
    control,
  );

function controlOf({ label, input }: ModalField, scene: PageState): Control {
  const common = { "aria-label": label, required: input.required !== false };
  if (input.type === 4) {
    const limits = {
      ...common,
      placeholder: input.placeholder,
      minlength: input.min_length,
      maxlength: input.max_length ?? 4000,
    };
    const node =
      input.style === 2 ? h("textarea", { ...limits, rows: 5 }) : h("input", { ...limits, autocomplete: "off" });
    node.value = input.value ?? "";
    return { node, read: async () => node.value };
  }
  if (input.type === 19) {
    const node = h("input", { ...common, type: "file", multiple: (input.max_values ?? 1) > 1 });
    return { node, read: () => Promise.all([...(node.files ?? [])].map(encode)) };
  }
  const entries = entriesOf(input, scene);
  const node = h("div");
  const show = (values: string[]): void => {
    for (const it of entries) it.picked = values.includes(it.value);
    node.replaceChildren(menuControl(input, label, entries, show));
  };
  const picked = (): string[] => entries.filter((it) => it.picked).map(({ value }) => value);
  show(picked());
  return { node, read: async () => picked() };
}

export function openModal(scene: PageState, modal: Modal): void {
  const controls = modal.fields.map((field) => ({ field, ...controlOf(field, scene) }));
  const inputs = controls.map(({ field, node }) =>
    labelled(field.label, field.input.required === false, field.description, node),
  );
  const parts = modal.components.map((it) => (it.type === 10 ? richText(it.content, scene) : inputs.shift()));
  const failure = h("div", { class: "notice", role: "alert" });
  const send = h("button", { class: "button style-1" }, "Submit");
  const submit = (event: Event): Promise<void> => {
    event.preventDefault();
    return whileBusy(send, async () => {
      const fields: PageFields = [];
      for (const { field, read } of controls) fields.push([field.customId, await read()]);
      const { error } = await ask(scene, { kind: "submit-modal", modalId: modal.id, fields });
      if (error === undefined) dialog.close();
      else failure.textContent = error;
    });
  };
  const footer = h(
    "footer",
    {},
    button("button style-2", "Cancel", () => dialog.close()),
    send,
  );
  const dialog = openDialog(
    "sheet",
    modal.title,
    h("form", { submit }, h("div", { class: "fields" }, ...parts), failure, footer),
  );
  dialog.querySelector<HTMLElement>("input, textarea")?.focus();
}
