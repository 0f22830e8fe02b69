import { button, h, openDialog } from "./dom.ts";
import type { PageFile } from "./protocol.ts";

const PHONE_WIDTH = 600;

function enlarge({ name, description, url, width, height }: PageFile): void {
  const zoom = (zoomed: boolean): void => {
    frame.classList.toggle("zoomed", zoomed);
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
  };
  const image = h("img", { src: url, alt: description ?? name, width, height });
  const frame = button("frame", image, () => zoom(!frame.classList.contains("zoomed")), { "aria-label": "Zoom" });
  openDialog("viewer", name, frame, description && h("p", {}, description));
  // On a phone, a picture that fits the screen is hardly larger than it was in the chat.
  zoom(window.innerWidth < PHONE_WIDTH);
}

export function pictureOf(file: PageFile): HTMLElement {
  const { name, description, url, width, height } = file;
  const image = h("img", { loading: "lazy", src: url, alt: description ?? name, width, height });
  return button("picture", image, () => enlarge(file), { "aria-label": `Enlarge ${name}` });
}

export function downloadOf({ name, url, size }: PageFile): HTMLElement {
  const weight = size < 1000 ? `${size} B` : `${Math.round(size / 1000)} kB`;
  return h("div", { class: "file" }, h("a", { href: url, download: name }, name), h("small", {}, weight));
}
