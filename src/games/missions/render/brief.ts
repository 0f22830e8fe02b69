import { groupBy } from "../../../engine/lists.ts";
import { type Brief, type Briefs, said, wordAlike } from "../../../render/brief.ts";
import { count, listOf, plain } from "../../../render/text.ts";
import { markerName } from "../rules/ships.ts";
import type { Missions, MissionsEvent, MissionsView } from "../rules/types.ts";
import { forceName, unitName } from "./events.ts";
import { crew } from "./words.ts";

/** More forces than this go by their number. */
const FEW = 3;

const together = (names: readonly string[]): string =>
  names.length > FEW ? `**${names.length} forces**` : listOf(names);

const briefs = (view: MissionsView): Briefs<MissionsEvent> => ({
  doubles: () => [],
  // Each pad says which of its forces have activated.
  activation: () => [],
  "pef-placed": (placed) =>
    said(...placed.map(({ number, box, quality }) => `❓ **PEF ${number}** appears in ${box}, ${crew(quality)}`)),
  "force-moved": (moves) =>
    said(
      ...groupBy(moves, ({ from, to, convoy }) => `${from} ${to} ${convoy}`).map((alike) => {
        const [{ from, to, convoy }] = alike;
        const who = together(alike.map(({ force }) => forceName(view, force)));
        return `🔹 ${who} ${from} → ${to}${convoy ? ", with the convoy" : ""}`;
      }),
    ),
  "enemy-moved": (moves) =>
    said(
      ...moves
        .filter(({ from, to }) => from !== to)
        .map(
          ({ marker, from, to }) =>
            `🔸 **${markerName(marker)}** ${to === null ? `leaves the map from ${from}` : `${from} → ${to}`}`,
        ),
    ),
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
          `↩️ ${together(alike.map(({ who }) => unitName(view, who)))} ${alike.length > 1 ? "fall" : "falls"} back to ${alike[0].to}`,
      ),
    ),
});

export const missionsBrief: Brief<Missions> = { events: (alike, view) => wordAlike(briefs(view), alike) };
