import { notice, warn } from "./act.ts";
import { button, h, openDialog, whileBusy } from "./dom.ts";
import type { PageState, StartChoice } from "./protocol.ts";
import { ask } from "./session.ts";

async function start(scene: PageState, startChoice: StartChoice): Promise<void> {
  notice.replaceChildren(h("span", {}, "Setting up…"));
  const { error, question } = await ask(scene, { kind: "quick-start", ...startChoice });
  notice.replaceChildren();
  if (error !== undefined) warn(error);
  if (question === undefined) return;
  const replace = (): Promise<void> => {
    dialog.close();
    return start(scene, { ...startChoice, replace: true });
  };
  const dialog = openDialog(
    "sheet",
    "Start again?",
    h("div", { class: "fields" }, h("p", {}, question)),
    h(
      "footer",
      {},
      button("button style-2", "Keep playing", () => dialog.close()),
      button("button style-4", "End it and start", replace),
    ),
  );
}

/** One large button for the first game, and small ones for the other ways to begin. */
export function startButtons(scene: PageState, before: () => void = () => {}): HTMLElement[] {
  const [first, ...others] = scene.games;
  if (!first) return [];
  const starter = (style: string, label: string, game: string, withFriend = false): HTMLElement => {
    const control: HTMLElement = button(`button ${style}`, label, () => {
      before();
      return whileBusy(control, () => start(scene, { game, withFriend, replace: false }));
    });
    return control;
  };
  return [
    starter("style-1 big", "Start a practice campaign", first.id),
    h(
      "div",
      { class: "row starts" },
      starter("style-2", "With friend", first.id, true),
      ...others.map(({ id, label }) => starter("style-2", label, id)),
    ),
  ];
}
