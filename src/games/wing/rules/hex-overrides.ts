import { assign, type FactTable, settersIn } from "../../../engine/fact-table.ts";
import type { Setter } from "../../../engine/facts.ts";
import { required } from "../../../engine/lists.ts";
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

type OwnSite = { campaign: WingCampaign; site: Site };

export const HEX_FACTS = {
  contents: (text, { campaign, hex }) => setContents(campaign, hex, text),
  owner: (text, { campaign, hex }) => {
    const site = siteIn(campaign.game.sites, hex) ?? refuse({ kind: "nothing-there", hex });
    site.owner = isNone(text) ? null : parseHouse(campaign, text);
  },
} satisfies FactTable<{ campaign: WingCampaign; hex: Hex }>;

export const WORMHOLE_FACTS = {
  wormhole: (text, { campaign: { game }, site }) => {
    const type = parseChoice(text, WORMHOLES);
    const end = otherEndOf(game, site.hex);
    if (end) linkWormhole(game, site.hex, end, type);
    else site.wormhole = type;
  },
  exit: (text, { campaign: { game }, site }) =>
    isNone(text) ? placeSite(game, site.hex, site) : link(game, site.hex, text, required(site.wormhole, "wormhole")),
} satisfies FactTable<OwnSite>;

export const SITE_FACTS = {
  depot: (text, { site }) => assign(site, { depot: parseYesNo(text) }),
  effect: (text, { campaign, site }) => {
    if (site.kind !== "system") refuse({ kind: "not-a-system", hex: site.hex });
    const effects = tablesOf(campaign).terrain.flatMap((row) => (row.kind === "effect" ? [row.name] : []));
    site.feature = isNone(text) ? null : parseChoice(text, effects);
  },
} satisfies FactTable<OwnSite>;

export const hexSetters = (campaign: WingCampaign): Setter[] => [
  ...HEXES.flatMap((hex) => settersIn(hex, HEX_FACTS, { campaign, hex })),
  ...campaign.game.sites.flatMap((site) =>
    settersIn(site.hex, site.wormhole ? WORMHOLE_FACTS : SITE_FACTS, { campaign, site }),
  ),
];
