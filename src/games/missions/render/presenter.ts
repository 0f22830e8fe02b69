import type { Presenter } from "../../../render/presenter.ts";
import { formatOrder } from "../rules/order.ts";
import { ownPlan } from "../rules/orders/steer.ts";
import type { Missions, MissionsView } from "../rules/types.ts";
import { missionsBrief } from "./brief.ts";
import { missionsChronicle } from "./chronicle.ts";
import { eventPassages, isRoutine, recapOf } from "./events.ts";
import { missionsGazette } from "./gazette.ts";
import { missionMap } from "./map/picture.ts";
import { padOf } from "./pad.ts";
import { briefingSections, fleetSections, planSections, receiptSections, standingLine } from "./plan.ts";
import { MISSIONS_REFUSALS } from "./refusals.ts";
import { HOUSE_RULE_NOTES, TOPICS } from "./topics.ts";
import { missionTitle, OBJECTIVES } from "./words.ts";

function example({ game }: MissionsView): string {
  const force = game.plans[0]?.forces.find(({ reserve }) => !reserve);
  const name = force?.name ?? "Alpha";
  if (!game.mission) return `${name}: deploy ${game.kind === "attack" ? "6-6" : "2-2"}`;
  return `${name}: head for ${force?.box === "6-6" ? "1-1" : "6-6"}`;
}

/** Only Galactic Knights stats have a profile. Ships without any can be fought by either game. */
function gunfire({ game, battles }: MissionsView): { label: string; rules: string }[] {
  const fighting = game.ships.filter(({ box }) => box === battles.at(-1)?.place);
  const areKnights = fighting.flatMap(({ stats }) => (stats === null ? [] : [/\bprof/i.test(stats)]));
  return [
    ...(areKnights.includes(false) ? [] : [{ label: "Knights gunfire", rules: "knights" }]),
    ...(areKnights.includes(true) ? [] : [{ label: "Navy gunfire", rules: "navy" }]),
  ];
}

export const missionsPresenter: Presenter<Missions> = {
  title: "Missions against Possible Enemy Forces",
  refusals: MISSIONS_REFUSALS,
  topics: TOPICS,
  houseRules: HOUSE_RULE_NOTES,
  place: { word: "deployment", prompt: "Deploy in a grey box, 1-1 to 3-3: send `Alpha: deploy 2-2`." },
  example,
  map: missionMap,
  event: eventPassages,
  brief: missionsBrief,
  gazette: missionsGazette,
  spell: formatOrder,
  gameChronicle: missionsChronicle,
  receipt: receiptSections,
  orders: (view) => (view.phase === "orders" || view.phase === "setup" ? planSections(ownPlan(view)) : []),
  battleHelp: [
    "`/battle show` has both forces. Any one player's word settles the battle.",
    "Press Calculate, or play it at the table and press Report result.",
    "Or have me roll its gunfire: `/combat start` with the battle's number loads the ships, and fills in the report.",
  ],
  briefing: briefingSections,
  // Its topic is `never`: this game asks no questions.
  question: ({ topic }) => topic,
  standing: standingLine,
  fleet: fleetSections,
  live: {
    isRoutine,
    title: ({ game }) => missionTitle(game),
    goal: ({ game }) => OBJECTIVES[game.kind],
    recap: recapOf,
    gunfire,
    pad: padOf,
  },
};
