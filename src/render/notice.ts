import type { GameNotice } from "../service/mail/notice.ts";
import { boardPost, statusPost } from "./board.ts";
import { inClubWords } from "./club-words.ts";
import { liveNews } from "./live/news.ts";
import { livePost } from "./live/post.ts";
import { newsPosts, reportPosts } from "./news.ts";
import { nextStep } from "./next-step.ts";
import type { Card, Post } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import { receiptPost } from "./receipt.ts";
import { heading, ownHouse, type Scene } from "./scene.ts";
import { CHRONICLE_POINTER, standingsPost } from "./standings.ts";
import { bold, plain } from "./text.ts";

export const rulesOf = (notice: GameNotice): string =>
  notice.kind === "receipt" ? notice.rules : notice.scene.view.rules;

/** A card for one reader, ending with that reader's next step. */
export function withNextStep(scene: Scene, presenter: Presenter, subject: string, card: Omit<Card, "title">): Post {
  const house = ownHouse(scene.view);
  const step = nextStep(scene, presenter);
  const title = heading(scene.view.name, ...(house ? [plain(house)] : []), subject);
  return {
    cards: [{ title, tone: house ? "secret" : "plain", ...card, closing: step.line }],
    controls: [step.buttons],
  };
}

function mapPost(scene: Scene, presenter: Presenter, place: string | null): Post {
  const { view, stamp } = scene;
  if (!presenter.zoom) return withNextStep(scene, presenter, "Map", { picture: presenter.map(view) });
  const { steps, subject, ...card } = presenter.zoom.look(view, place);
  const post = withNextStep(scene, presenter, subject ?? (place ? `Map round ${plain(place)}` : "Map"), card);
  const buttons = steps.map(({ label, at }) => ({ label, command: "map", stamp, ...(at && { options: { at } }) }));
  const choices = presenter.zoom.targets(view).slice(0, 25);
  const menu = { command: "map", stamp, placeholder: "Zoom in on…", fills: "at", choices };
  const rest = (post.controls ?? []).map((row) => (Array.isArray(row) ? row.filter((b) => b.command !== "map") : row));
  return { ...post, controls: [buttons, ...(choices.length > 0 ? [menu] : []), ...rest] };
}

export function renderNotice(notice: GameNotice, presenter: Presenter): Post[] {
  if (notice.kind === "receipt") return [receiptPost(notice, presenter)];
  const { scene } = notice;
  const { view } = scene;
  const { live } = presenter;
  switch (notice.kind) {
    case "pad":
      return [live ? livePost(scene, scene.recent ?? [], presenter, live, notice.who) : statusPost(scene, presenter)];
    case "news":
      return live ? liveNews(notice, presenter, live) : newsPosts(notice, presenter);
    case "report":
      return reportPosts(notice.heard, scene, notice.mapView, notice.turn, presenter);
    case "standings":
      return [standingsPost(notice, presenter)];
    case "chronicle":
      return [CHRONICLE_POINTER];
    case "board":
      return [live && scene.recent ? livePost(scene, scene.recent, presenter, live) : boardPost(scene, presenter)];
    case "map":
      return [mapPost(scene, presenter, notice.at ?? null)];
    case "fleet":
      return [
        withNextStep(scene, presenter, view.words?.takesNoSheet ? "Holdings" : inClubWords(view, "Fleet"), {
          lines: notice.account,
          sections: presenter.fleet(view),
        }),
      ];
    case "welcome": {
      const lines = [
        `You command ${bold(ownHouse(view) ?? "")}. What you send me in this DM stays secret from the other players.`,
      ];
      return [withNextStep(scene, presenter, "Welcome", { lines })];
    }
  }
}
