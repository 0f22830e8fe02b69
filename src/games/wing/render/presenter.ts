import type { Question } from "../../../engine/campaign.ts";
import { ruleValue } from "../../../engine/house-rules.ts";
import type { Section } from "../../../render/post.ts";
import { type Presenter, under } from "../../../render/presenter.ts";
import { badge } from "../../../render/scene.ts";
import type { GameChronicle } from "../../../render/standings.ts";
import { bold, count, figure } from "../../../render/text.ts";
import { nearest, neighbours } from "../rules/hex.ts";
import { VICTORY_POINTS } from "../rules/house-rules.ts";
import { chartOf, ownWing } from "../rules/known.ts";
import { incomeOf } from "../rules/sites.ts";
import type { WingGame, WingView } from "../rules/types.ts";
import { isFlying } from "../rules/wing.ts";
import { standingLine } from "./books.ts";
import { wingBrief } from "./brief.ts";
import { briefingSections } from "./briefing.ts";
import { eventPassages } from "./events.ts";
import { fleetSections, missionSections } from "./fleet.ts";
import { wingGazette } from "./gazette.ts";
import { reportMap } from "./map/picture.ts";
import { wingZoom } from "./map/zoom.ts";
import { WING_REFUSALS } from "./refusals.ts";
import { receiptSections, rosterSections } from "./roster.ts";
import { spell } from "./spell.ts";
import { HOUSE_RULE_NOTES, TOPICS } from "./topics.ts";
import { cash } from "./words.ts";

function question({ topic }: Question<WingGame>): ReturnType<Presenter["question"]> {
  if (topic.kind === "pursue") {
    const text = `You have caught ${bold(topic.quarry)} in retreat. Pursue, and battle ${topic.battle} goes ahead. Let them go, and the hex is yours with no shot fired.`;
    return { text, describe: () => undefined };
  }
  const worth = new Map(
    topic.fields.map(({ battle, hex, scrap, wrecks }) => [
      `battle ${battle}`,
      `${hex}: ${cash(scrap)} of scrap, ${count(wrecks.length, "usable wreck")}`,
    ]),
  );
  const lines = [...worth].map(([option, text]) => `**${option}** in ${text}`);
  return {
    text: ["A squadron's tugs can work two battlefields. Which one shall they **pass over**?", ...lines].join("\n"),
    describe: (option) => worth.get(option),
  };
}

/** Something that this wing could really do next. */
function example({ game }: WingView): string {
  const wing = chartOf(game).own;
  const ship = wing?.ships.find(isFlying);
  if (!wing || !ship) return "Red: scout A14-2.3";
  const free = wing.chart.filter((site) => site.owner === null && incomeOf(site) > 0);
  const prize = nearest(ship.hex, free, ({ hex }) => hex);
  return `${ship.squadron}: ${prize ? `capture ${prize.hex}` : `scout ${neighbours(ship.hex)[0]}`}`;
}

function orders(view: WingView): Section[] {
  const wing = ownWing(view);
  return view.phase === "orders" ? [...missionSections(wing), ...rosterSections(wing.roster)] : [];
}

const gameChronicle: GameChronicle<WingGame> = {
  gauges(view) {
    const target = ruleValue(view, VICTORY_POINTS);
    const of = (house: string): number | null => view.game.standings.find((each) => each.house === house)?.vp ?? null;
    return [
      {
        title: "Victory points",
        ...(target > 0 && { goal: { value: target, label: `victory at ${figure(target)}` } }),
        of,
      },
    ];
  },
  digest: (_chapters, end) =>
    under(
      "Where the capitals were",
      ...end.game.wings.map(({ house, capital }) => {
        const held = end.game.galaxy?.sites.filter(({ owner }) => owner === house).length ?? 0;
        return `${badge(end, house)}: **${capital}**, with ${count(held, "hex", "hexes")} held at the end`;
      }),
    ),
};

export const wingPresenter: Presenter<WingGame> = {
  title: "Hex campaign",
  refusals: WING_REFUSALS,
  topics: TOPICS,
  houseRules: HOUSE_RULE_NOTES,
  place: {
    word: "capital",
    prompt: "Hide your capital in any hex: send such as `capital A14-2.3`, or press the button.",
  },
  outfitting: "Buy supplies",
  reportHint:
    "Kills, Luck, crits, ammunition and injuries are typed: finish the menus, press Type it, and add such as `kills 2 luck +1 crits 1 ammo 6 injured` to a ship's line.",
  example,
  absence: "A wing that has saved no order at all holds every ship.",
  map: reportMap,
  zoom: wingZoom,
  event: eventPassages,
  brief: wingBrief,
  gazette: wingGazette,
  spell,
  receipt: receiptSections,
  orders,
  briefing: briefingSections,
  question,
  standing: standingLine,
  gameChronicle,
  fleet: fleetSections,
};
