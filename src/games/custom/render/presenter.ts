import type { Presenter } from "../../../render/presenter.ts";
import { neighboursOf } from "../rules/board.ts";
import { DEFAULT_EDITION } from "../rules/default-edition.ts";
import { ownHoldings } from "../rules/knowledge.ts";
import { groundIn } from "../rules/known-places.ts";
import { formatOrder } from "../rules/order.ts";
import type { Custom, CustomView } from "../rules/types.ts";
import { customBrief } from "./brief.ts";
import { briefingSections } from "./briefing.ts";
import { customChronicle } from "./chronicle.ts";
import { eventPassages } from "./events.ts";
import { customGazette } from "./gazette.ts";
import { holdingsSections, standingLine } from "./holdings.ts";
import { clubMap } from "./map/picture.ts";
import { clubZoom, newBackdrop } from "./map/zoom.ts";
import { CUSTOM_REFUSALS } from "./obstacles.ts";
import { planSections, receiptSections } from "./plan.ts";
import { thisCampaign } from "./this-campaign.ts";
import { HOUSE_RULE_NOTES, topicsIn } from "./topics.ts";
import { wordsIn } from "./words.ts";

function example({ game }: CustomView): string {
  const ground = groundIn(game);
  const [own] = game.holdings;
  const force = own?.forces.find(({ heldBy }) => heldBy === null);
  const starts = force?.place ? [force.place] : ground.placesOf(own?.house ?? "");
  const near = starts
    .flatMap((place) => neighboursOf(ground.board, place))
    .filter((place) => !ground.has(place, "blocked"));
  const to = near.find((place) => ground.ownerOf(place) !== own?.house) ?? near[0] ?? ground.board.places.at(-1)?.name;
  if (game.rules.forces === "none") return `attack ${to}`;
  return `${force?.name ?? (game.rules.forces === "units" ? "Alpha" : "Banner 1")}: move ${to}`;
}

export const customPresenter: Presenter<Custom> = {
  title: "Club campaign",
  refusals: CUSTOM_REFUSALS,
  topics: topicsIn(DEFAULT_EDITION.words),
  campaignTopics: (view) => [thisCampaign(view), ...topicsIn(wordsIn(view))],
  houseRules: HOUSE_RULE_NOTES,
  place: { word: "home", prompt: "Pick your home: send `home` and its name, or press the button." },
  outfitting: "Choose home",
  example,
  map: clubMap,
  zoom: clubZoom,
  newBackdrop,
  event: eventPassages,
  brief: customBrief,
  gazette: customGazette,
  receipt: receiptSections,
  spell: formatOrder,
  orders: (view) => (view.phase === "orders" ? planSections(ownHoldings(view).plan) : []),
  briefing: (inside, _shipLines, view) => briefingSections(inside, view),
  // This game asks none.
  question: () => ({ text: "", describe: () => undefined }),
  standing: standingLine,
  gameChronicle: customChronicle,
  fleet: holdingsSections,
};
