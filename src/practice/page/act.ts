import { button, h } from "./dom.ts";
import { openModal } from "./modal.ts";
import type { Action, PageState } from "./protocol.ts";
import { ask } from "./session.ts";

/** Where a failure shows, until it is closed or the next action begins. */
export const notice = h("div", { class: "notice", role: "alert" });

export function warn(text: string): void {
  notice.replaceChildren(
    h("span", {}, text),
    button("round", "✕", () => notice.replaceChildren(), { "aria-label": "Close the notice" }),
  );
}

/** Acts as the current user, shows a failure or the bot's modal, and says whether it went through. */
export async function act(scene: PageState, action: Action): Promise<boolean> {
  notice.replaceChildren();
  const { error, modal } = await ask(scene, action);
  if (error !== undefined) warn(error);
  if (modal) openModal(scene, modal);
  return error === undefined;
}
