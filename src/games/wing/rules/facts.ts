import { factsIn } from "../../../engine/fact-table.ts";
import type { Fact } from "../../../engine/facts.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { lazy } from "../../../engine/memo.ts";
import { HEXES } from "./hex.ts";
import { HEX_FACTS, SITE_FACTS, WORMHOLE_FACTS } from "./hex-overrides.ts";
import { chartOf } from "./known.ts";
import { formatMission } from "./order.ts";
import {
  CONTACT_FACTS,
  CREW_FACTS,
  HOSTILITY_FACTS,
  SHIP_FACTS,
  SQUADRON_FACTS,
  STANDING_FACTS,
  STORE_FACTS,
  STYLE_FACTS,
} from "./overrides.ts";
import { contentsOf } from "./sites.ts";
import type { Known, OwnWing, WingView } from "./types.ts";
import { isInjured, statusOf, tpvOf } from "./wing.ts";

/** Most hexes are empty or unknown, and an override lists them all twice for each viewer. */
const bareHexes = lazy(() =>
  HEXES.map((hex) => ({
    hex,
    empty: factsIn(hex, HEX_FACTS, { contents: contentsOf(undefined), owner: null }),
    unknown: factsIn(hex, HEX_FACTS, { contents: null, owner: null }),
  })),
);

function hexFacts(game: Known): Fact[] {
  const { own, ...chart } = chartOf(game);
  const sites = new Map(chart.sites.map((site) => [site.hex, site]));
  const exits = new Map(chart.links.map(({ from, to }) => [from, to]));
  return bareHexes().flatMap(({ hex, empty, unknown }, index) => {
    const site = sites.get(hex);
    const isKnown = game.galaxy !== null || (own?.scanned[index] ?? 0) > 0;
    if (!site) return isKnown ? empty : unknown;
    const main = factsIn(hex, HEX_FACTS, { contents: isKnown ? contentsOf(site) : null, owner: site.owner });
    const effect = site.kind === "system" ? site.feature : null;
    const more = site.wormhole
      ? factsIn(hex, WORMHOLE_FACTS, { wormhole: site.wormhole, exit: exits.get(hex) ?? null })
      : factsIn(hex, SITE_FACTS, { depot: site.depot, effect });
    return [...main, ...more];
  });
}

function wingFacts(wing: OwnWing, turn: number): Fact[] {
  const { house, roster } = wing;
  const duties = new Map(roster.sorties.flatMap(({ ships, duty }) => ships.map((ship) => [ship, duty])));
  return [
    ...factsIn(
      house,
      { ...STORE_FACTS, ...HOSTILITY_FACTS },
      { ...wing.stores, peace: wing.offers.join(", ") || null, hunted: wing.hunted },
    ),
    ...wing.squadrons.flatMap(({ name, rp }) => factsIn(`${house}/${name}`, SQUADRON_FACTS, { rp: balanceOf(rp) })),
    ...wing.spares.flatMap((crew) =>
      factsIn(`${house}/${crew.name}`, CREW_FACTS, { ...crew, injured: isInjured(crew, turn) }),
    ),
    ...wing.ships.flatMap((ship) => {
      const duty = duties.get(ship.name);
      return factsIn(`${house}/${ship.name}`, SHIP_FACTS, {
        ...(ship.crew ?? { piloting: null, gunnery: null, luck: null }),
        ...ship,
        status: statusOf(ship),
        tpv: tpvOf(ship),
        kills: ship.kills ?? 0,
        order: duty ? formatMission(duty.mission) : null,
        stance: duty?.stance ?? null,
        serviced: !ship.unserviced,
        injured: ship.crew && isInjured(ship.crew, turn),
      });
    }),
  ];
}

const contactFacts = (game: Known): Fact[] =>
  (chartOf(game).own?.contacts ?? []).flatMap(({ house, ship, hex, type, turn }) =>
    factsIn(`${house}/${ship}`, CONTACT_FACTS, { hex, type, seen: turn }),
  );

export function facts({ game, turn }: WingView): Fact[] {
  return [
    ...game.standings.flatMap(({ house, vp, style }) => {
      const own = game.wings.find((wing) => wing.house === house);
      return factsIn(
        house,
        { ...STANDING_FACTS, ...STYLE_FACTS },
        { vp, cash: own ? balanceOf(own.cash) : null, capital: own?.capital ?? null, ...style },
      );
    }),
    ...game.wings.flatMap((wing) => wingFacts(wing, turn)),
    ...contactFacts(game),
    ...hexFacts(game),
  ];
}
