import { only } from "../../../../engine/events.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { byName } from "../../../../engine/names.ts";
import { type Hex, indexOf } from "../hex.ts";
import type { Claim, OrderOf } from "../order.ts";
import { refuse } from "../refusals.ts";
import { describe, parseSite, siteIn } from "../sites.ts";
import type { Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { wingOf } from "../wing.ts";

/** Of each rival's rumours, so that nobody can bury a chart in them. */
const MOST_RUMOURS = 30;

function charted(wing: Wing, hex: Hex): Claim {
  if (!wing.scanned[indexOf(hex)]) refuse({ kind: "not-charted", hex });
  const site = siteIn(wing.chart, hex);
  const seen = wing.contacts.filter((contact) => contact.hex === hex);
  const forces = groupBy(seen, ({ house }) => house).map((group) => ({ house: group[0].house, ships: group.length }));
  return { contents: describe(site), owner: site?.owner ?? null, forces };
}

/** An invented sighting is put into the very words of a true one. */
export function share(play: WingPlay, wing: Wing, { hex, house, claim }: OrderOf<"share">): void {
  const { campaign } = play;
  play.require("orders", "battles");
  if (house === wing.house || !campaign.houses.includes(house)) refuse({ kind: "not-a-rival", house });
  const said = claim
    ? { ...claim, contents: describe(parseSite(claim.contents, hex, tablesOf(campaign))) }
    : charted(wing, hex);
  const forces = said.forces.filter(({ ships }) => ships > 0).toSorted((a, b) => byName(a.house, b.house));
  const rumour = { from: wing.house, hex, turn: campaign.turn, contents: said.contents, owner: said.owner, forces };
  const hearer = wingOf(campaign, house);
  const earlier = hearer.rumours.filter((other) => other.from === wing.house && other.hex !== hex);
  const others = hearer.rumours.filter((other) => other.from !== wing.house);
  hearer.rumours = [...others, ...earlier.slice(1 - MOST_RUMOURS), rumour];
  play.tell(only(house), { kind: "rumour", rumour });
}
