import type { View } from "../engine/view.ts";
import { emblemGlyph } from "./pictures/emblems.ts";
import type { Stamp } from "./post.ts";
import { bold, plain } from "./text.ts";
import type { Timetable } from "./time/timetable.ts";
import type { VisibleEvent } from "./visible-event.ts";

/** A view, with what a message needs besides: whom to mention, and what to stamp its buttons with. */
export interface Scene {
  view: View;
  stamp: Stamp;
  seats: { house: string; userId: string | null; computer: boolean }[];
  referees: string[];
  timetable?: Timetable;
  /** In a message about one battle: the house for which its reader plays that battle alone. */
  standsIn?: string;
  /** For a game's live message: what has happened since the players last acted. */
  recent?: VisibleEvent[];
}

export const ownHouse = ({ viewer }: View): string | null => (viewer.kind === "seat" ? viewer.house : null);

/** For a control that must die with the turn. */
export const thisTurn = ({ stamp, view }: Scene): Stamp => ({ ...stamp, turn: view.turn });

export const playersOf = ({ seats }: Scene, houses: readonly string[]): string[] =>
  seats.flatMap(({ house, userId }) => (userId && houses.includes(house) ? [userId] : []));

/** The house's name behind the shape that it has on the map. */
export function badge(view: View, house: string): string {
  const index = view.houses.findIndex(({ name }) => name === house);
  return index < 0 ? bold(house) : `${emblemGlyph(index)} ${bold(house)}`;
}

/** Every private message names its campaign, since a player may sit in several. */
export const heading = (campaign: string, ...parts: string[]): string => [plain(campaign), ...parts].join(" · ");
