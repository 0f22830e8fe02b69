import { button, h } from "./dom.ts";
import { messageView } from "./message-view.ts";
import type { PageMessage, PageState } from "./protocol.ts";

const NEAR_THE_END_PX = 40;

/** One channel's messages, its tab with the unread count, and its scroll position. */
export class Chat {
  readonly node: HTMLElement;
  readonly tab: HTMLElement;
  private readonly list = h("div", { class: "messages" });
  private readonly scroller: HTMLElement;
  private readonly badge = h("span", { class: "badge" });
  private readonly jump = button("jump button style-1", "New messages ↓", () => this.toEnd(), { hidden: true });
  private readonly shown = new Map<string, { message: PageMessage; node: HTMLElement }>();
  private readonly resizes = new ResizeObserver(() => this.following && this.toEnd());
  /** Whether the view keeps to the newest message. */
  private following = true;
  private lastTop = 0;
  private lastHeight = 0;
  private open = false;

  constructor(
    private readonly scene: PageState,
    readonly title: string,
    welcome: HTMLElement,
    pick: () => void,
  ) {
    this.scroller = h(
      "div",
      { class: "scroller", role: "log", "aria-label": title, tabindex: 0, scroll: () => this.scrolled() },
      this.list,
      welcome,
    );
    this.node = h("section", { class: "chat" }, this.scroller, this.jump);
    this.tab = h("button", { type: "button", role: "tab", click: pick }, h("span", {}, title), this.badge);
    for (const node of [this.list, this.scroller]) this.resizes.observe(node);
  }

  put(message: PageMessage): void {
    const old = this.shown.get(message.id);
    const node = messageView(message, this.scene);
    this.shown.set(message.id, { message, node });
    if (old) this.replace(old.node, node);
    else {
      this.list.append(node);
      // The answer to your own press or command is never left out of sight.
      if (message.caller?.id === this.scene.me.id || message.author !== "bot") this.following = true;
      this.jump.hidden = this.following;
    }
    this.follow();
  }

  delete(id: string): void {
    this.shown.get(id)?.node.remove();
    this.shown.delete(id);
    this.follow();
  }

  setOpen(open: boolean): void {
    this.open = open;
    this.node.classList.toggle("closed", !open);
    this.tab.ariaSelected = String(open);
    this.countUnread();
  }

  countUnread(): void {
    const key = `read ${this.scene.me.id} ${this.title}`;
    const ids = [...this.shown].flatMap(([id, { message }]) => (message.author === "bot" ? [id] : []));
    if (this.open) localStorage.setItem(key, ids.at(-1) ?? "0");
    const read = BigInt(localStorage.getItem(key) ?? 0);
    const unread = ids.filter((id) => BigInt(id) > read).length;
    this.badge.textContent = unread > 0 ? String(unread) : "";
    this.tab.ariaLabel = unread > 0 ? `${this.title}, ${unread} unread` : this.title;
  }

  /** A card that is swapped for one as tall moves the view up, resizes nothing, and would pass for the reader's move. */
  private follow(): void {
    queueMicrotask(() => this.following && this.toEnd());
  }

  /** An edit keeps the keyboard's place in the message. */
  private replace(old: HTMLElement, node: HTMLElement): void {
    const controls = (of: HTMLElement): HTMLElement[] => [...of.querySelectorAll<HTMLElement>(".row button")];
    const focused = controls(old).indexOf(document.activeElement as HTMLElement);
    old.replaceWith(node);
    controls(node)[focused]?.focus({ preventScroll: true });
  }

  /** Only the reader's move upwards stops the following: messages that grow or shrink move the view too. */
  private scrolled(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) this.following = this.jump.hidden = true;
    else if (scrollTop < this.lastTop && scrollHeight === this.lastHeight) this.following = false;
    else if (this.following) this.toEnd();
    this.lastTop = this.scroller.scrollTop;
    this.lastHeight = scrollHeight;
  }

  private toEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.lastTop = this.scroller.scrollTop;
    this.lastHeight = this.scroller.scrollHeight;
    this.following = this.jump.hidden = true;
  }
}
