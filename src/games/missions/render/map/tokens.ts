import { groupBy } from "../../../../engine/lists.ts";
import { emblemColour, INK } from "../../../../render/pictures/emblems.ts";
import { count } from "../../../../render/text.ts";
import { type Box, PLANET } from "../../rules/map.ts";
import { markerName } from "../../rules/ships.ts";
import type { MissionsView } from "../../rules/types.ts";

export const HOSTILE = "#ff5d5d";
const UNKNOWN = "#ffc857";

/** Something in a box. Shape tells the sides apart as well as colour does. */
export interface Token {
  box: Box;
  name: string;
  /** Under the name, where there is room. */
  detail: string;
  colour: string;
  shape: "friend" | "enemy" | "pef";
  /** The house's place among the houses, for its emblem. */
  house?: number;
  /** It is a player's force. */
  isForce?: boolean;
  /** It may move now. */
  active?: boolean;
}

export function tokensOf({ game, houses, phase }: MissionsView): Token[] {
  const forces = game.forces
    .filter((force) => !force.reserve)
    .map(({ house, name, box, ships, quality, active }): Token => {
      const index = houses.findIndex((each) => each.name === house);
      const detail = `${count(ships.length, "ship")} Q${quality}`;
      return {
        box,
        name,
        detail,
        colour: emblemColour(index),
        shape: "friend",
        isForce: true,
        active: active && phase === "orders",
        ...(houses.length > 1 && { house: index }),
      };
    });
  const markers = game.markers.map(
    (marker): Token => ({
      box: marker.box,
      name: markerName(marker),
      ...(marker.resolved
        ? { detail: `${count(marker.ships.length, "ship")} Q${marker.quality}`, colour: HOSTILE, shape: "enemy" }
        : { detail: `? Q${marker.quality}`, colour: UNKNOWN, shape: "pef" }),
    }),
  );
  const charges: Token[] = [];
  const { convoy, station } = game;
  if (station) {
    const look =
      station === "enemy"
        ? ({ colour: HOSTILE, shape: "enemy" } as const)
        : ({ colour: INK.faint, shape: "friend" } as const);
    charges.push({ box: PLANET, name: "Station", detail: station === "enemy" ? "enemy" : "yours", ...look });
  }
  if (convoy && convoy.merchants > 0) {
    const detail = `${convoy.merchants} → ${convoy.leg === "out" ? "6-6" : "1-1"}`;
    charges.push({ box: convoy.box, name: "Convoy", detail, colour: INK.faint, shape: "friend" });
  }
  return [...charges, ...markers, ...forces];
}

/** For a crowded box: each house's forces as one token. */
export const stacked = (tokens: readonly Token[]): Token[] =>
  groupBy(tokens, ({ isForce, house, name }) => (isForce ? `house ${house}` : name)).map((alike) =>
    alike.length === 1
      ? alike[0]
      : { ...alike[0], name: `${alike.length} forces`, detail: "", active: alike.some(({ active }) => active) },
  );
