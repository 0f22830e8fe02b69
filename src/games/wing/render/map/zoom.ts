import { groupBy } from "../../../../engine/lists.ts";
import { findName } from "../../../../engine/names.ts";
import { attempt } from "../../../../engine/refusal.ts";
import type { Zoom } from "../../../../render/presenter.ts";
import { clip, count, shipRuns } from "../../../../render/text.ts";
import { distance, findZone, type Hex, hexAt, middleOf, parseHex, spotOf, ZONE_SIDE } from "../../rules/hex.ts";
import { chartOf } from "../../rules/known.ts";
import { labeller } from "../../rules/names.ts";
import { refuse } from "../../rules/refusals.ts";
import { sightingsOf } from "../../rules/sensors.ts";
import type { WingGame, WingView } from "../../rules/types.ts";
import { isActive } from "../../rules/wing.ts";
import { rumourLine, sightingLine, siteLine } from "../words.ts";
import { hexMap } from "./picture.ts";
import { frameRound, isIn, WHOLE } from "./scene.ts";

/** The picture has the rest. */
const MOST_LINES = 12;

const PANS = [
  { label: "◀ West", across: -1, down: 0 },
  { label: "▲ North", across: 0, down: -1 },
  { label: "▼ South", across: 0, down: 1 },
  { label: "▶ East", across: 1, down: 0 },
];

function targets({ game }: WingView): ReturnType<Zoom["targets"]> {
  const all = game.wings.flatMap((wing) => {
    const whose = game.galaxy ? `${wing.house}: ` : "";
    const forces = groupBy(wing.ships.filter(isActive), (ship) => ship.hex).map((ships) => ({
      hex: ships[0].hex,
      what: whose + shipRuns(labeller(wing)(ships)),
    }));
    const seen = (game.galaxy ? [] : sightingsOf(wing.contacts)).sort((a, b) => b.turn - a.turn);
    return [
      ...forces,
      ...(wing.capital ? [{ hex: wing.capital, what: `${whose}Capital` }] : []),
      ...wing.missions.flatMap(({ hex }) => (hex ? [{ hex, what: `${whose}Echelon mission` }] : [])),
      ...seen.map(({ hex, house, turn }) => ({ hex, what: `${house}, seen on turn ${turn}` })),
    ];
  });
  return groupBy(all, ({ hex }) => hex).map(([{ hex, what }]) => ({ label: `${clip(what, 80)} · ${hex}`, value: hex }));
}

/** A hex, a zone, or one of the viewer's own ships, elements or squadrons. */
function find({ game }: WingView, text: string): Hex {
  const zone = findZone(text);
  const hex = attempt(() => parseHex(text.replace(/^.* · /, "")));
  if (hex.ok) return hex.value;
  if (zone) return middleOf(zone);
  for (const { house, ships, capital } of game.wings) {
    const isMeant = (name: string): boolean => !!findName([name, `${house}/${name}`], text);
    const found = ships.filter(isActive).find((ship) => [ship.name, ship.element, ship.squadron].some(isMeant))?.hex;
    const place = found ?? (isMeant("capital") || findName([house], text) ? capital : null);
    if (place) return place;
  }
  return refuse({ kind: "nothing-to-zoom-on", text });
}

/** In words, what a symbol cannot say: which terrain, which ships. Nearest first. */
function linesRound({ game, turn }: WingView, middle: Hex): string[] {
  const frame = frameRound([middle], 0);
  const { own, sites, links } = chartOf(game);
  const telling = sites.filter((site) => site.feature || site.wormhole || site.hex === middle);
  const lines = [
    ...sightingsOf(own?.contacts ?? []).map((seen) => ({
      hex: seen.hex,
      line: sightingLine(seen, seen.turn < turn ? seen.turn : null),
    })),
    ...(own?.rumours ?? []).map((rumour) => ({ hex: rumour.hex, line: rumourLine(rumour) })),
    ...telling.map((site) => {
      const exit = links.find(({ from }) => from === site.hex);
      return {
        hex: site.hex,
        line: `${siteLine(site)}${exit && site.wormhole !== "shifting" ? ` to ${exit.to}` : ""}`,
      };
    }),
  ]
    .filter(({ hex }) => isIn(frame, hex))
    .sort((a, b) => distance(a.hex, middle) - distance(b.hex, middle));
  const more = lines.length - MOST_LINES;
  return [
    ...lines.slice(0, MOST_LINES).map(({ line }) => line),
    ...(more > 0 ? [`…and ${count(more, "more hex", "more hexes")}.`] : []),
  ];
}

function look(view: WingView, place: string | null): ReturnType<Zoom["look"]> {
  if (place === null) {
    return { picture: hexMap(view, WHOLE), lines: ["`/map at:A14` zooms in on any zone, hex or force."], steps: [] };
  }
  const middle = parseHex(place);
  const { x, y } = spotOf(middle);
  const pans = PANS.flatMap(({ label, across, down }) => {
    const at = hexAt(x + across * ZONE_SIDE, y + down * ZONE_SIDE);
    return at ? [{ label, at }] : [];
  });
  return {
    picture: hexMap(view, frameRound([middle], 0)),
    lines: linesRound(view, middle),
    steps: [...pans, { label: "Whole map", at: null }],
  };
}

export const wingZoom: Zoom<WingGame> = { targets, find, look };
