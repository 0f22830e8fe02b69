import type { CommandOption } from "../standin/command-limits.ts";
import type { Choice } from "../standin/standin.ts";
import { act } from "./act.ts";
import { button, entry, h, steer, whileBusy } from "./dom.ts";
import { labelled } from "./modal.ts";
import type { PageOptions, PageState, PageUpload, Place } from "./protocol.ts";
import { ask, encode } from "./session.ts";
import type { TypedCommand } from "./typed-command.ts";

const TYPING_PAUSE_MS = 120;
const TRUTH: Choice[] = [
  { name: "True", value: "true" },
  { name: "False", value: "false" },
];

interface Field {
  node: HTMLElement;
  /** Empty where the user gave nothing. */
  read(): string | Promise<PageUpload>;
}
type Suggest = () => Promise<Choice[] | undefined>;

function selectField({ name, required }: CommandOption, choices: Choice[], typed: string): Field {
  const node = h(
    "select",
    { "aria-label": name, required },
    h("option", { value: "" }, "—"),
    ...choices.map(({ name, value }) => h("option", { value }, name)),
  );
  const wanted = typed.toLowerCase().replace(/^@/, "").replace(/^yes$/, "true").replace(/^no$/, "false");
  const match = choices.find(({ name, value }) => [name, String(value)].some((it) => it.toLowerCase() === wanted));
  node.value = String(match?.value ?? "");
  // A mistyped choice must not be dropped in silence.
  if (typed && !match) node.setCustomValidity(`“${typed}” is not on this list.`);
  node.addEventListener("change", () => node.setCustomValidity(""));
  return { node, read: () => node.value };
}

/** Shows a suggestion's name and sends its value, as Discord does. */
function suggesting(input: HTMLInputElement, name: string, suggest: Suggest): Field {
  const list = h("div", { role: "listbox", "aria-label": `Suggestions for ${name}` });
  let picked: Choice | undefined;
  let latest = 0;
  const hide = (): void => {
    latest++;
    list.replaceChildren();
  };
  const take = (choice: Choice): void => {
    picked = choice;
    input.value = choice.name;
    hide();
  };
  const refresh = async (): Promise<void> => {
    const mine = ++latest;
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    const choices = mine === latest ? await suggest() : [];
    if (mine !== latest) return;
    const entries = (choices ?? []).map((choice) => entry(choice.name, undefined, () => take(choice)));
    list.replaceChildren(
      ...(entries.length > 0
        ? entries
        : [h("small", {}, choices ? "Nothing matches." : "Loading suggestions failed.")]),
    );
    list.scrollIntoView({ block: "nearest" });
  };
  input.role = "combobox";
  input.addEventListener("focus", refresh);
  input.addEventListener("input", refresh);
  input.addEventListener("blur", hide);
  input.addEventListener("keydown", (event) => steer(list, event));
  // A press on the list leaves the focus in the input, and does not count as one on the label around it.
  for (const type of ["mousedown", "click"]) list.addEventListener(type, (event) => event.preventDefault());
  return {
    node: h("div", {}, input, list),
    read: () => (picked?.name === input.value ? String(picked.value) : input.value),
  };
}

function fieldOf(option: CommandOption, typed: string, { members }: PageState, suggest: Suggest): Field {
  const { type, name, required } = option;
  if (type === 5) return selectField(option, TRUTH, typed);
  if (type === 6)
    return selectField(
      option,
      members.map(({ id, name }) => ({ name, value: id })),
      typed,
    );
  if (option.choices?.length) return selectField(option, option.choices, typed);
  const input = h("input", { "aria-label": name, required, autocomplete: "off", autocapitalize: "off" });
  if (type === 11) {
    input.type = "file";
    return { node: input, read: () => (input.files?.[0] ? encode(input.files[0]) : "") };
  }
  input.value = typed;
  if (type !== 3 && !option.autocomplete) input.inputMode = "decimal";
  return option.autocomplete ? suggesting(input, name, suggest) : { node: input, read: () => input.value };
}

/** A slash command with a field for each of its options. */
export function commandForm(
  scene: PageState,
  place: Place,
  { command, values }: TypedCommand,
  done: () => void,
): HTMLFormElement {
  const { name, description } = command;
  const read = async (withFiles: boolean): Promise<PageOptions> => {
    const options: PageOptions = [];
    for (const { option, field } of fields) {
      const value = option.type !== 11 || withFiles ? await field.read() : "";
      if (value !== "") options.push([option.name, value]);
    }
    return options;
  };
  const fields = command.options.map((option): { option: CommandOption; field: Field } => {
    const suggest: Suggest = async () =>
      (await ask(scene, { kind: "autocomplete", place, name, options: await read(false), focused: option.name }))
        .choices;
    return { option, field: fieldOf(option, values.get(option.name) ?? "", scene, suggest) };
  });
  const send = h("button", { class: "button style-1" }, "Send");
  const submit = (event: Event): Promise<void> => {
    event.preventDefault();
    return whileBusy(
      send,
      async () => (await act(scene, { kind: "command", place, name, options: await read(true) })) && done(),
    );
  };
  return h(
    "form",
    {
      class: "command",
      "aria-label": `/${name}`,
      submit,
      keydown: (event) => (event as KeyboardEvent).key === "Escape" && done(),
    },
    h("header", {}, h("b", {}, `/${name}`), h("small", {}, description)),
    h(
      "div",
      { class: "fields" },
      ...fields.map(({ option, field }) => labelled(option.name, !option.required, option.description, field.node)),
    ),
    h("footer", {}, button("button style-2", "Cancel", done), send),
  );
}
