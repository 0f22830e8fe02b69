import type { Embed } from "../standin/message-limits.ts";
import type { Component } from "../standin/standin.ts";
import { act } from "./act.ts";
import { button, type Child, h, openDialog, whileBusy } from "./dom.ts";
import { entriesOf, labelOf, menuControl } from "./menu.ts";
import { downloadOf, pictureOf } from "./pictures.ts";
import type { PageMessage, PageState } from "./protocol.ts";
import { link, richLine, richText, timeNode } from "./rich-text.ts";

const COMPONENTS_V2 = 1 << 15;

/** The page works offline, so it shows uploaded files and only names any other. */
function mediaOf({ files }: PageMessage, url: string): HTMLElement {
  const file = files.find(({ name }) => url === `attachment://${name}`);
  if (!file) return h("small", {}, url);
  return file.isPicture ? pictureOf(file) : downloadOf(file);
}

function card(color: number | null | undefined, ...children: Child[]): HTMLElement {
  const node = h("div", { class: "embed" }, ...children);
  if (color != null) node.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return node;
}

function embedOf(embed: Embed, message: PageMessage, scene: PageState): HTMLElement {
  const { color, author, title, url, description, fields, thumbnail, image, footer, timestamp } = embed;
  return card(
    color,
    author && h("b", {}, author.name),
    title && h("h3", {}, ...(url ? [link(url, ...richLine(title))] : richLine(title))),
    description && richText(description, scene),
    ...(fields ?? []).map(({ name, value, inline }) =>
      h("div", { class: inline && "inline" }, h("h4", {}, ...richLine(name)), richText(value, scene)),
    ),
    thumbnail && h("div", { class: "thumbnail" }, mediaOf(message, thumbnail.url)),
    image && h("div", {}, mediaOf(message, image.url)),
    (footer || timestamp) &&
      h("small", {}, footer?.text, timestamp && " ", timestamp && timeNode(Date.parse(timestamp), "s")),
  );
}

function componentOf(it: Component, message: PageMessage, scene: PageState): HTMLElement {
  const inner = (all: readonly Component[]): HTMLElement[] => all.map((child) => componentOf(child, message, scene));
  const press = (control: Element, customId: string, values: string[]): Promise<void> =>
    whileBusy(control, () => act(scene, { kind: "press", messageId: message.id, customId, values }));
  switch (it.type) {
    case 1:
      return h("div", { class: "row" }, ...inner(it.components));
    case 2: {
      const control: HTMLElement = it.url
        ? link(it.url, labelOf(it))
        : button("", labelOf(it), () => press(control, it.custom_id ?? "", []), { disabled: it.disabled });
      control.className = `button style-${it.style}`;
      return control;
    }
    case 3:
    case 5: {
      const title = it.placeholder || "Make a selection";
      const control: HTMLElement = menuControl(it, title, entriesOf(it, scene), (values) =>
        press(control, it.custom_id, values),
      );
      return control;
    }
    case 9:
      return h("div", { class: "row" }, h("div", {}, ...inner(it.components)), ...inner([it.accessory]));
    case 10:
      return richText(it.content, scene);
    case 11:
      return h("div", { class: "thumbnail" }, mediaOf(message, it.media.url));
    case 12:
      return h("div", {}, ...it.items.map(({ media }) => mediaOf(message, media.url)));
    case 13:
      return mediaOf(message, it.file.url);
    case 14:
      return h("hr");
    case 17:
      return card(it.accent_color, ...inner(it.components));
  }
}

function openEditor({ id, content }: PageMessage, scene: PageState): void {
  const box = h("textarea", { "aria-label": "Message", rows: 5, maxlength: 2000 }, content);
  const submit = (event: Event): void => {
    event.preventDefault();
    dialog.close();
    act(scene, { kind: "edit", messageId: id, text: box.value });
  };
  const footer = h("footer", {}, h("button", { class: "button style-1" }, "Save"));
  const dialog = openDialog("sheet", "Edit message", h("form", { submit }, h("div", { class: "fields" }, box), footer));
}

/** As in Discord, whoever sees a reply can open the command behind it. */
function causeOf({ caller, command, commandOptions = [] }: PageMessage): Child {
  const used = [`${caller?.name} used `, h("span", { class: "mention" }, `/${command}`)];
  if (commandOptions.length === 0) return command && h("div", { class: "cause" }, ...used);
  return h(
    "details",
    { class: "cause" },
    h("summary", {}, ...used),
    ...commandOptions.map((option) => h("div", {}, option)),
  );
}

export function messageView(message: PageMessage, scene: PageState): HTMLElement {
  const { id, author, content, ephemeral, loading } = message;
  const { name } = author === "bot" ? scene.bot : author;
  const loose = message.flags & COMPONENTS_V2 ? [] : message.files.filter(({ embedded }) => !embedded);
  const node = h(
    "article",
    { "aria-label": `Message from ${name}` },
    causeOf(message),
    h(
      "header",
      {},
      author === "bot"
        ? h("img", { class: "avatar", src: "/icon.svg", alt: "" })
        : h("span", { class: "avatar", "aria-hidden": "true" }, [...name][0]),
      h("b", {}, name),
      author === "bot" && h("span", { class: "tag" }, "APP"),
      h("small", {}, timeNode(message.createdAt, "s"), message.editedAt !== undefined && " (edited)"),
      author !== "bot" && button("quiet", "Edit", () => openEditor(message, scene), { "aria-label": "Edit message" }),
    ),
    loading && h("small", {}, `${name} is thinking…`),
    content && richText(content, scene),
    ...loose.map((file) => (file.isPicture ? pictureOf(file) : downloadOf(file))),
    ...message.embeds.map((embed) => embedOf(embed, message, scene)),
    ...message.components.map((component) => componentOf(component, message, scene)),
    ephemeral &&
      h(
        "small",
        {},
        "Only you can see this · ",
        button("quiet", "Dismiss message", () => act(scene, { kind: "dismiss", messageId: id })),
      ),
  );
  node.classList.toggle("ephemeral", ephemeral);
  node.classList.toggle("pinged", message.pinged.includes(scene.me.id));
  return node;
}
