import { only } from "../../../engine/events.ts";
import { required } from "../../../engine/lists.ts";
import { houseNamed, isActive, survivors } from "./house.ts";
import { type Area, areasOf, RINGS, ringOf } from "./map.ts";
import { refuse } from "./refusals.ts";
import type { House, Ship } from "./state.ts";
import { DELAY } from "./tables.ts";
import type { AsteroidPlay } from "./types.ts";

export function requireExterior(area: Area): Area {
  return ringOf(area) === "E" ? area : refuse({ kind: "base-not-exterior", area });
}

/** Before the start the whole fleet goes with the base. */
export function placeBase(play: AsteroidPlay, house: House, area: Area): void {
  const isNew = play.campaign.turn === 0 || !house.base;
  house.base = { state: "standing", area: requireExterior(area) };
  if (isNew) for (const ship of house.ships.filter(isActive)) ship.area = area;
}

export function chooseBase(play: AsteroidPlay, house: House, area: Area): void {
  const { base } = house;
  if (play.campaign.turn === 0 || !base) {
    placeBase(play, house, area);
    return;
  }
  if (base.state !== "lost") refuse({ kind: "base-stands" });
  base.area = requireExterior(area);
  for (const ship of survivors(house, base.arrivals)) if (!ship.held) ship.area = area;
}

/** The new site is drawn at once, so that a silent house delays nobody; `base E5` changes it. */
export function loseBase(play: AsteroidPlay, house: House, winner: string | null): void {
  const { campaign } = play;
  const scorer = winner === null || winner === house.name ? null : houseNamed(campaign, winner);
  const scores = !!scorer && !scorer.scored.includes(house.name);
  if (scorer && scores) {
    scorer.scored.push(house.name);
    scorer.basesDestroyed += 1;
  }
  for (const find of campaign.game.houses.flatMap((each) => each.finds)) find.gone ||= find.house === house.name;

  const area = required(areasOf("E")[play.dice.roll(`base ${house.name}`, RINGS.E).face - 1], "area");
  const standsOn = campaign.turn + DELAY.newBase;
  house.base = { state: "lost", area, standsOn, arrivals: [] };
  play.tell("public", { kind: "base-fell", house: house.name, scorer: scorer?.name ?? null, scores });
  play.tell(only(house.name), { kind: "base-site", area, standsOn });
}

export function setUpBase(play: AsteroidPlay, house: House): void {
  const { base } = house;
  if (!base || base.state === "standing" || base.standsOn > play.campaign.turn) return;
  const area = base.state === "lifted" ? base.to : base.area;
  house.base = { state: "standing", area };
  play.tell(only(house.name), { kind: "base-stands", area });
}

export function requireNoBaseAboard({ base }: House, ship: Ship): void {
  if (ship.role === "transport" && base?.state === "lifted")
    refuse({ kind: "transport-busy", standsOn: base.standsOn });
}
