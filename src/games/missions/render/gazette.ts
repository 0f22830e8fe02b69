import { eventsOf, type GameGazette, type Sources, type Story, vary, WEIGHT } from "../../../render/gazette/story.ts";
import { capital, count } from "../../../render/text.ts";
import type { MissionKind } from "../rules/tables.ts";
import type { Missions, MissionsEvent, MoraleRoll } from "../rules/types.ts";
import { eventPassages } from "./events.ts";

type From = Sources<Missions>;

const HEADLINES: Record<MissionKind, Record<"won" | "lost", [string, ...string[]]>> = {
  patrol: { won: ["The lanes are clear", "A clean sweep"], lost: ["The patrol has failed", "The picket is broken"] },
  attack: {
    won: ["Enemy station destroyed", "The strike goes home"],
    lost: ["The station still stands", "The strike fails"],
  },
  defend: {
    won: ["The station holds", "The siege is lifted"],
    lost: ["The defence gives way", "A black day at the station"],
  },
  hunt: {
    won: ["The raiders are gone", "Good hunting"],
    lost: ["The hunt is off", "The hunters come home empty-handed"],
  },
  convoy: {
    won: ["The convoy is home", "The merchants get through"],
    lost: ["The convoy run has failed", "Empty berths at home"],
  },
};

const linesOf = ({ view }: From, event: MissionsEvent): string[] =>
  eventPassages(event, view).flatMap(({ lines }) => lines);

const mood = ({ from, to }: MoraleRoll): string =>
  to === from ? `holds at **${to}**` : `${to > from ? "rises" : "falls"} to **${to}**`;

function landmarks(from: From): Story[] {
  const { view, events } = from;
  return [
    ...eventsOf(events, "broken").map((event) => ({
      weight: WEIGHT.ending + 1,
      headline: event.side === "enemy" ? "The enemy gives up the fight" : "The war is lost",
      lines: linesOf(from, event),
    })),
    ...eventsOf(events, "time-up").map((event) => ({
      weight: WEIGHT.ending - 1,
      headline: "The campaign is decided",
      lines: linesOf(from, event),
    })),
    ...eventsOf(events, "mission-ended").map((event) => ({
      weight: WEIGHT.disaster,
      headline: vary(view, event.number, ...HEADLINES[event.mission][event.result === "failure" ? "lost" : "won"]),
      lines: linesOf(from, event),
    })),
    ...eventsOf(events, "morale").map(({ player, enemy }) => ({
      weight: WEIGHT.news + 2,
      headline: "Both sides take stock",
      lines: [`Your morale ${mood(player)}, and the enemy's ${mood(enemy)}.`],
    })),
    ...eventsOf(events, "next-mission").map(({ mission }) => ({
      weight: WEIGHT.news + 1,
      headline: "New orders",
      lines: [`🚀 Next mission: **${capital(mission)}**.`],
    })),
  ];
}

/** Headlines for a turn of mere moves, which only `/gazette` shows: the map's message has told of them. */
function sweeps({ view, turn, events }: From): Story[] {
  const headlines = [
    ...eventsOf(events, "mission-begun").map(({ number }) => `Mission ${number} is under way`),
    ...eventsOf(events, "convoy-turned").map(() => "The convoy turns for home"),
    ...eventsOf(events, "false-alarm").map(({ box }) =>
      vary(view, turn, `Ghosts in ${box}`, `A false alarm in ${box}`),
    ),
    ...eventsOf(events, "pef-placed").map(({ box }) => `Something stirs in ${box}`),
  ];
  return headlines.map((headline) => ({ weight: WEIGHT.filler, headline, lines: [] }));
}

export const missionsGazette: GameGazette<Missions> = {
  kinds: ["mission-ended", "morale", "next-mission", "broken", "time-up"],
  write(from) {
    const { record, ships, morale } = from.view.game;
    const won = record.filter(({ result }) => result !== "failure").length;
    const flying = ships.filter(
      ({ role, status, house }) =>
        role === "warship" && status === "active" && from.view.houses.some(({ name }) => name === house),
    );
    const figures = [
      ...(record.length > 0 ? [`${won} of ${count(record.length, "mission")} won`] : []),
      `${count(flying.length, "warship")} left`,
      ...(eventsOf(from.events, "morale").length > 0 ? [] : [`morale ${morale.player} against ${morale.enemy}`]),
    ];
    return {
      stories: [...landmarks(from), ...sweeps(from)],
      standings: { title: "The war so far", lines: [figures.join(" · ")] },
    };
  },
};
