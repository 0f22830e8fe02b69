import { groupBy, type NonEmpty } from "../../../engine/lists.ts";
import { type Brief, type Briefs, said, wordAlike } from "../../../render/brief.ts";
import { eventsOf } from "../../../render/gazette/story.ts";
import { count, listOf, plain } from "../../../render/text.ts";
import { markerName } from "../rules/ships.ts";
import type { Missions, MissionsEvent, MissionsView } from "../rules/types.ts";
import { forceName, unitName } from "./events.ts";
import { crew } from "./words.ts";

/** More forces than this go by their number. */
const FEW = 3;

const together = (names: readonly string[]): string =>
  names.length > FEW ? `**${names.length} forces**` : listOf(names);

const MOVING: readonly MissionsEvent["kind"][] = ["force-moved", "enemy-moved", "activation", "doubles"];

/** Each force's and each marker's moves are one path. The dice are in the report, and each pad says who activated. */
function moveLines(view: MissionsView, events: readonly MissionsEvent[]): string[] {
  const pathOf = (steps: NonEmpty<{ from: string; to: string | null }>): string =>
    [steps[0].from, ...steps.map(({ to }) => to ?? "off the map")].join(" → ");
  const ours = groupBy(eventsOf(events, "force-moved"), ({ force }) => forceName(view, force)).map((steps) => ({
    name: forceName(view, steps[0].force),
    way: `${pathOf(steps)}${steps.some(({ convoy }) => convoy) ? ", with the convoy" : ""}`,
  }));
  const theirs = eventsOf(events, "enemy-moved").filter(({ from, to }) => from !== to);
  return [
    ...groupBy(ours, ({ way }) => way).map((alike) => `🔹 ${together(alike.map(({ name }) => name))} ${alike[0].way}`),
    ...groupBy(theirs, ({ marker }) => markerName(marker)).map(
      (steps) => `🔸 **${markerName(steps[0].marker)}** ${pathOf(steps)}`,
    ),
  ];
}

const briefs = (view: MissionsView): Briefs<MissionsEvent> => ({
  "pef-placed": (placed) =>
    said(...placed.map(({ number, box, quality }) => `❓ **PEF ${number}** appears in ${box}, ${crew(quality)}`)),
  "false-alarm": (alarms) =>
    said(...alarms.map(({ number, box }) => `👻 **PEF ${number}** in ${box} was a false alarm`)),
  contact: (contacts) =>
    said(
      ...contacts.map(({ number, box, ships, quality }) => {
        const classes = groupBy(ships, (ship) => ship.class).map(
          (alike) => `${alike.length} × ${plain(alike[0].class)}`,
        );
        return `🚨 **Contact in ${box}!** PEF ${number} is **${count(ships.length, "ship")}**, ${crew(quality)}: ${classes.join(", ")}.`;
      }),
    ),
  "fell-back": (retreats) =>
    said(
      ...groupBy(retreats, ({ to }) => to).map(
        (alike) =>
          `↩️ ${together(alike.map(({ who }, at) => (who === "convoy" && at > 0 ? "the convoy" : unitName(view, who))))} ${alike.length > 1 ? "fall" : "falls"} back to ${alike[0].to}`,
      ),
    ),
});

export const missionsBrief: Brief<Missions> = {
  subjectOf: ({ kind }) => (MOVING.includes(kind) ? "moving" : undefined),
  events: (alike, view) =>
    MOVING.includes(alike[0].kind) ? said(...moveLines(view, alike)) : wordAlike(briefs(view), alike),
};
