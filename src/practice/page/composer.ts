import type { SlashCommand } from "../standin/standin.ts";
import { act, warn } from "./act.ts";
import { commandForm } from "./command-form.ts";
import { button, entry, h, steer, whileBusy } from "./dom.ts";
import type { PageState, Place } from "./protocol.ts";
import { ask, encode } from "./session.ts";
import { matchCommands, readCommand, type TypedCommand } from "./typed-command.ts";

const pendingUploads = new Map<string, File[]>();

/** The message box, with its command picker and uploads. */
export class Composer {
  readonly node = h("div", { class: "composer" });
  private readonly picker = h("div", { role: "listbox", "aria-label": "Slash commands" });
  private readonly pending = h("div", { class: "row" });
  private readonly box = h("textarea", {
    rows: 1,
    "aria-label": "Message",
    input: () => this.suggest(),
    keydown: (event) => this.key(event as KeyboardEvent),
  });
  private readonly send = button("round send", "➤", () => this.submit(), { "aria-label": "Send" });
  private readonly bar: HTMLElement;
  private uploads: File[] = [];
  private commands: Promise<SlashCommand[]> | undefined;

  constructor(
    private readonly scene: PageState,
    private readonly place: Place,
  ) {
    const files = h("input", { type: "file", multiple: true, hidden: true });
    files.addEventListener("change", () => {
      this.attach([...this.uploads, ...(files.files ?? [])]);
      files.value = "";
    });
    this.box.placeholder = place === "dm" ? "Type your orders" : "Type / for commands";
    this.bar = h(
      "div",
      { class: "bar" },
      button("round", "/", () => this.togglePicker(), { "aria-label": "Commands" }),
      place === "dm" && button("round", "+", () => files.click(), { "aria-label": "Attach a file" }),
      place === "dm" && files,
      this.box,
      this.send,
    );
    this.showBar();
    this.attach(pendingUploads.get(this.draftKey) ?? []);
    this.box.value = sessionStorage.getItem(this.draftKey) ?? "";
    this.fitBox();
  }

  /** The page is laid out anew on a reconnect and on a change of user, and what was half typed must outlast that. */
  private get draftKey(): string {
    return `draft ${this.scene.me.id} ${this.place}`;
  }

  private fitBox(): void {
    this.box.rows = Math.min(this.box.value.split("\n").length, 6);
  }

  private showBar(): void {
    this.node.replaceChildren(this.picker, this.pending, this.bar);
  }

  private attach(uploads: File[]): void {
    this.uploads = uploads;
    pendingUploads.set(this.draftKey, uploads);
    const chip = (file: File): HTMLElement =>
      button("button style-2", `${file.name} ✕`, () => this.attach(uploads.filter((it) => it !== file)), {
        "aria-label": `Remove ${file.name}`,
      });
    this.pending.replaceChildren(...uploads.map(chip));
  }

  private write(text: string): void {
    this.box.value = text;
    this.suggest();
  }

  private togglePicker(): void {
    if (this.picker.hasChildNodes()) this.write(this.box.value.startsWith("/") ? "" : this.box.value);
    else this.offer("/");
  }

  private suggest(): void {
    sessionStorage.setItem(this.draftKey, this.box.value);
    this.fitBox();
    if (this.box.value.startsWith("/")) this.offer(this.box.value);
    else {
      this.commands = undefined;
      this.picker.replaceChildren();
    }
  }

  /** Fetched anew each time that the picker opens, since the bot registers its commands when it starts. */
  private known(): Promise<SlashCommand[]> {
    this.commands ??= ask(this.scene, { kind: "list-commands", place: this.place }).then(({ commands = [], error }) => {
      if (error) warn(error);
      return commands;
    });
    return this.commands;
  }

  private async offer(text: string): Promise<void> {
    const before = this.box.value;
    const commands = await this.known();
    if (this.box.value !== before) return;
    const entries = matchCommands(text, commands).map((command) =>
      entry(`/${command.name}`, command.description, () =>
        this.openForm(readCommand(text, [command]) ?? { command, values: new Map() }),
      ),
    );
    if (entries[0] && before.startsWith("/")) entries[0].ariaSelected = "true";
    this.picker.replaceChildren(...(entries.length > 0 ? entries : [h("small", {}, "No command matches.")]));
  }

  private openForm(typed: TypedCommand): HTMLFormElement {
    const form = commandForm(this.scene, this.place, typed, () => {
      this.showBar();
      // A phone's keyboard would cover the answer.
      if (matchMedia("(pointer: fine)").matches) this.box.focus();
    });
    this.write(this.box.value.startsWith("/") ? "" : this.box.value);
    this.node.replaceChildren(form);
    (form.querySelector<HTMLElement>(":invalid") ?? form.querySelector<HTMLElement>(".style-1"))?.focus();
    return form;
  }

  private key(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      this.submit();
    } else if (event.key === "Escape") this.picker.replaceChildren();
    else steer(this.picker, event);
  }

  private submit(): Promise<void> {
    return whileBusy(this.send, async () => {
      const text = this.box.value;
      if (text.startsWith("/")) await this.run(text);
      else if (text.trim() === "" && this.uploads.length === 0) return;
      else if (this.place === "channel") warn("The bot reads only slash commands here. Send orders to it in the DM.");
      else if (await act(this.scene, { kind: "say", text, uploads: await Promise.all(this.uploads.map(encode)) })) {
        this.attach([]);
        if (this.box.value === text) this.write("");
      }
    });
  }

  /** A command typed in full goes at once; any other opens its form. */
  private async run(text: string): Promise<void> {
    const typed = readCommand(text, await this.known());
    const highlighted = this.picker.querySelector<HTMLElement>("[aria-selected=true]");
    if (typed) this.openForm(typed).requestSubmit();
    else if (highlighted) highlighted.click();
    else warn(`There is no command ${text.trim()}. Press / to see them all.`);
  }
}
