import { factsIn } from "../../../engine/fact-table.ts";
import { type Fact, factsUnder } from "../../../engine/facts.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { HEXES } from "./hex.ts";
import { chartOf } from "./known.ts";
import { formatMission, TRAITS } from "./order.ts";
import { CREW_FACTS, SHIP_FACTS } from "./overrides.ts";
import { contentsOf } from "./sites.ts";
import { STORES } from "./state.ts";
import type { Known, OwnWing, WingView } from "./types.ts";
import { isInjured, statusOf, tpvOf } from "./wing.ts";

function hexFacts(game: Known): Fact[] {
  const { own, ...chart } = chartOf(game);
  const sites = new Map(chart.sites.map((site) => [site.hex, site]));
  const exits = new Map(chart.links.map(({ from, to }) => [from, to]));
  return HEXES.flatMap((hex, index) => {
    const site = sites.get(hex);
    const isKnown = game.galaxy !== null || (own?.scanned[index] ?? 0) > 0;
    const main = factsUnder(hex, { contents: isKnown ? contentsOf(site) : null, owner: site?.owner ?? null });
    if (!site) return main;
    const effect = site.kind === "system" ? site.feature : null;
    const more = site.wormhole
      ? factsUnder(hex, { wormhole: site.wormhole, exit: exits.get(hex) ?? null })
      : factsUnder(hex, { depot: site.depot, effect });
    return [...main, ...more];
  });
}

function wingFacts(wing: OwnWing, turn: number): Fact[] {
  const { house, roster } = wing;
  const duties = new Map(roster.sorties.flatMap(({ ships, duty }) => ships.map((ship) => [ship, duty])));
  return [
    ...factsUnder(house, { ...wing.stores, peace: wing.offers.join(", ") || null, hunted: wing.hunted }),
    ...wing.squadrons.flatMap(({ name, rp }) => factsUnder(`${house}/${name}`, { rp: balanceOf(rp) })),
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

/** A rival's ship is known only by where and when it was last seen. */
const contactFacts = (game: Known): Fact[] =>
  (chartOf(game).own?.contacts ?? []).flatMap(({ house, ship, hex, type, turn }) =>
    factsUnder(`${house}/${ship}`, { hex, type, seen: turn }),
  );

export function facts({ game, turn }: WingView): Fact[] {
  return [
    ...game.standings.flatMap(({ house, vp, style }) => {
      const own = game.wings.find((wing) => wing.house === house);
      return factsUnder(house, { vp, cash: own ? balanceOf(own.cash) : null, capital: own?.capital ?? null, ...style });
    }),
    ...game.wings.flatMap((wing) => wingFacts(wing, turn)),
    ...contactFacts(game),
    ...hexFacts(game),
  ];
}

export const FACT_FIELDS = [
  ..."contents owner wormhole exit depot effect vp cash capital peace hunted rp".split(" "),
  ...Object.keys(SHIP_FACTS),
  "seen",
  ...STORES,
  ...TRAITS,
];
