import type { Question } from "../../../engine/campaign.ts";
import type { Presenter } from "../../../render/presenter.ts";
import { bold, code, count, names } from "../../../render/text.ts";
import { ownFleet } from "../rules/knowledge.ts";
import { formatOrder } from "../rules/order.ts";
import type { Asteroid } from "../rules/types.ts";
import { standingLine } from "./books.ts";
import { asteroidBrief } from "./brief.ts";
import { briefingSections } from "./briefing.ts";
import { asteroidChronicle } from "./chronicle.ts";
import { eventPassages } from "./events.ts";
import { fleetSections } from "./fleet.ts";
import { asteroidGazette } from "./gazette.ts";
import { ringMap } from "./map/picture.ts";
import { ASTEROID_REFUSALS } from "./obstacles.ts";
import { planSections, receiptSections } from "./plan.ts";
import { HOUSE_RULE_NOTES, TOPICS } from "./topics.ts";

function question({ topic }: Question<Asteroid>): ReturnType<Presenter["question"]> {
  if (topic.kind === "press-on") {
    const text = `You have beaten the screen of ${names(topic.defenders)} in **${topic.area}**.\nPress on, and fight what it was protecting with the ships that you have left? Or withdraw?`;
    return { text, describe: () => undefined };
  }
  const { ship, budget, dueOn, designs } = topic;
  const custom = code(`replace ${ship} with Hawk points ${budget} drive 14 hull 22`);
  return {
    text: `What replaces ${bold(ship)} at the end of turn ${dueOn}?\nThe budget is ${count(budget, "point")}. For a ship that is not on your sheet, send ${custom}.`,
    describe: (option) =>
      designs.filter((design) => design.class === option).map(({ points }) => count(points, "point"))[0],
  };
}

export const asteroidPresenter: Presenter<Asteroid> = {
  title: "Asteroid campaign",
  refusals: ASTEROID_REFUSALS,
  topics: TOPICS,
  houseRules: HOUSE_RULE_NOTES,
  place: {
    word: "base",
    prompt: "Hide your base in an Exterior area, E1 to E24: send `base E3`, or press the button.",
  },
  example: () => "Miners: mine A5",
  map: ringMap,
  event: eventPassages,
  brief: asteroidBrief,
  gazette: asteroidGazette,
  receipt: receiptSections,
  spell: formatOrder,
  orders: (view) => (view.phase === "orders" ? planSections(ownFleet(view).plan) : []),
  briefing: briefingSections,
  question,
  standing: standingLine,
  gameChronicle: asteroidChronicle,
  fleet: fleetSections,
};
