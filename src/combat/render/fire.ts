import type { Card } from "../../render/post.ts";
import { bold, capital, clip, count, listOf, names, plain, shipRuns } from "../../render/text.ts";
import type { Fired } from "../rules/decide.ts";
import { toHit } from "../rules/knights/defence.ts";
import type { Hit, KnightsFire, ShotFired, Strike } from "../rules/knights/fire.ts";
import { BANDS } from "../rules/knights/weapons.ts";
import { highestPass, type NavyFire } from "../rules/navy/fire.ts";
import { findShip, isActive } from "../rules/ships.ts";
import type { Combat } from "../rules/state.ts";
import { sheetPicture } from "./sheet.ts";
import { nextStep, shipLine } from "./summary.ts";
import { boxName, dieText, hexes, toHitText, volleyLines } from "./words.ts";

function strikeLine({ die, damage, boxes, blast, overflow }: Strike): string {
  const effects = [
    boxes.length > 0 && `${listOf(boxes.map((box) => plain(boxName(box))))} lost`,
    blast > 0 && `**the torpedoes explode for ${blast} criticals**`,
    overflow > 0 && `**${count(overflow, "critical")}**`,
  ];
  return `↳ ${damage} through, column ${dieText(die)}: ${effects.filter(Boolean).join("; ")}.`;
}

function hitText({ bypassed, shields, armor, strike }: Hit, damage: number): string {
  const soaked = [shields > 0 && `shields take ${shields}`, armor > 0 && `armor takes ${armor}`].filter(Boolean);
  const fate = [...soaked, ...(strike ? [] : ["nothing gets through"])].join(", ");
  return `hits for ${damage}${bypassed ? ", ignoring shields" : ""}${fate && `: ${fate}`}.`;
}

function shotLines(shot: ShotFired, index: number, shots: readonly ShotFired[]): string[] {
  const before = shots[index - 1];
  const round = shots.slice(0, index + 1).filter(({ kind }) => kind === shot.kind).length;
  const name = { beam: capital(shot.weapon), torpedoes: `Torpedo ${round}`, missiles: `Missile ${round}` }[shot.kind];
  return [
    ...(before && toHit(before.defence) === toHit(shot.defence) ? [] : [toHitText(shot.defence)]),
    `${name} ${dieText(shot.die)} ${shot.hit ? hitText(shot.hit, shot.damage) : "misses."}`,
    ...(shot.hit?.strike ? [strikeLine(shot.hit.strike)] : []),
  ];
}

const knightsLines = ({ shots, wasted }: KnightsFire): string[] => [
  ...shots.flatMap(shotLines),
  ...(wasted > 0 ? [`${count(wasted, "more shot")} not rolled: the target is gone.`] : []),
];

function navyLines(fire: NavyFire, ships: number): string[] {
  const rolls = fire.rolls.map(({ die, passed }) => {
    const why = die.face === 6 && fire.pv > highestPass(fire.pv) ? ": a 6 always does" : "";
    return `${dieText(die)} ${passed ? "passes" : `fails${why}`}.`;
  });
  const effect = {
    hits: `Two passes: **${count(fire.pv, "hit")}** on the hull.`,
    "shield-lost": "One pass: **a shield is lost**.",
    "no-shield-to-lose": "One pass, and no shield to lose: no damage.",
    nothing: "No pass: no damage.",
  }[fire.effect];
  return [...volleyLines(fire, ships), ...rolls, ...(rolls.length > 0 ? [effect] : [])];
}

/** A button gives only the band, as its longest range. */
const rangeText = (range: number): string =>
  `${BANDS.some(({ reach }) => reach === range) ? "within " : ""}${hexes(range)}`;

/** `A fires at B, 4 hexes`, short enough for a card's title. */
export function attackTitle(ships: readonly string[], verb: string, target: string, range?: number): string {
  return `${plain(clip(shipRuns(ships), 60))} ${verb} ${plain(target)}${range === undefined ? "" : `, ${rangeText(range)}`}`;
}

export function firedCard(combat: Combat, { ships, target, again, fire }: Fired): Card {
  const struck = findShip(combat, target);
  const range = fire.rules === "knights" ? fire.range : undefined;
  return {
    title: attackTitle(ships, ships.length > 1 ? "fire at" : "fires at", target, range),
    tone: "battle",
    lines: [
      ...(fire.rules === "knights" ? knightsLines(fire) : navyLines(fire, ships.length)),
      "",
      isActive(struck) ? shipLine(struck) : `💥 ${bold(target)} is destroyed.`,
      ...(again.length > 0 ? [`${names(again)} had already fired this turn.`] : []),
    ],
    closing: nextStep(combat),
    picture: sheetPicture(combat, struck),
  };
}
