import { assign } from "../../../engine/fact-table.ts";
import { type Setter, settersUnder } from "../../../engine/facts.ts";
import { isNone, parseChoice, parseHouse, parseYesNo } from "../../../engine/values.ts";
import { WORMHOLES, type WormholeType } from "./figures.ts";
import { HEXES, type Hex, parseHex } from "./hex.ts";
import { refuse } from "./refusals.ts";
import { linkWormhole, otherEndOf, parseSite, placeSite, siteIn } from "./sites.ts";
import type { Site, State } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { WingCampaign } from "./types.ts";

function link(game: State, from: Hex, text: string, type: WormholeType): void {
  const to = parseHex(text);
  if (to === from) refuse({ kind: "own-exit", hex: from });
  linkWormhole(game, from, to, type);
}

/** `unstable wormhole to B3-1.1` makes both ends. What a house controlled stays its own. */
function setContents(campaign: WingCampaign, hex: Hex, text: string): void {
  const { game } = campaign;
  const [, what = text, exit] = /^(.*wormhole) to (.+)$/i.exec(text.trim()) ?? [];
  const site = parseSite(what, hex, tablesOf(campaign));
  const owner = site?.kind === "clutchworld" ? null : (siteIn(game.sites, hex)?.owner ?? null);
  if (site?.wormhole && exit) link(game, hex, exit, site.wormhole);
  else placeSite(game, hex, site && { ...site, owner });
}

function siteSetters(campaign: WingCampaign, site: Site): Setter[] {
  const { game } = campaign;
  const { hex, wormhole } = site;
  if (wormhole) {
    return settersUnder(hex, {
      wormhole: (text) => {
        const type = parseChoice(text, WORMHOLES);
        const end = otherEndOf(game, hex);
        if (end) linkWormhole(game, hex, end, type);
        else site.wormhole = type;
      },
      exit: (text) => (isNone(text) ? placeSite(game, hex, site) : link(game, hex, text, wormhole)),
    });
  }
  const effects = tablesOf(campaign).terrain.flatMap((row) => (row.kind === "effect" ? [row.name] : []));
  return settersUnder(hex, {
    depot: (text) => assign(site, { depot: parseYesNo(text) }),
    effect: (text) => {
      if (site.kind !== "system") refuse({ kind: "not-a-system", hex });
      site.feature = isNone(text) ? null : parseChoice(text, effects);
    },
  });
}

export function hexSetters(campaign: WingCampaign): Setter[] {
  const { game } = campaign;
  return [
    ...HEXES.flatMap((hex) =>
      settersUnder(hex, {
        contents: (text) => setContents(campaign, hex, text),
        owner: (text) => {
          const site = siteIn(game.sites, hex) ?? refuse({ kind: "nothing-there", hex });
          site.owner = isNone(text) ? null : parseHouse(campaign, text);
        },
      }),
    ),
    ...game.sites.flatMap((site) => siteSetters(campaign, site)),
  ];
}
