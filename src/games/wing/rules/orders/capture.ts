import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { isAtStake } from "../battles/held.ts";
import type { CaptureFault } from "../events.ts";
import { isInstallation } from "../figures.ts";
import { distance, type Hex } from "../hex.ts";
import { isUnseen, sensorOf } from "../sensors.ts";
import { siteIn } from "../sites.ts";
import type { Site, Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingCampaign, WingPlay } from "../types.ts";
import { isActive, isAtPeace, isHostile } from "../wing.ts";
import { type Party, partiesOf, standDown } from "./work.ts";

/** Only what would show from outside the hex, or the captor would learn of the rest. */
const isGuarded = ({ game }: WingCampaign, wing: Wing, hex: Hex): boolean =>
  game.wings.some(
    ({ house, ships }) =>
      isHostile(wing, house) &&
      ships.some(
        (ship) =>
          isActive(ship) &&
          ship.hex === hex &&
          (ship.type === "outpost" || !isInstallation(ship.type)) &&
          !isUnseen(game, house, ship.name),
      ),
  );

/** A force that is in the hex and free to act has won any battle there. `too-far` and `guarded` leave the order standing. */
function faultOf(
  campaign: WingCampaign,
  { wing, ships, at, mission: { hex } }: Party<"capture">,
): CaptureFault | "too-far" | undefined {
  const range = sensorOf(ships, at, false, tablesOf(campaign)).hostiles;
  if (distance(at, hex) > range) return "too-far";
  const site = siteIn(campaign.game.sites, hex);
  if (!site) return "nothing";
  if (site.kind === "clutchworld") return "clutchworld";
  if (site.owner === wing.house) return "already";
  if (site.owner && isAtPeace(wing, site.owner)) return "at-peace";
  if (at !== hex && site.owner) return "too-far";
  return isAtStake(campaign, hex, { wing, ships }) || (at !== hex && isGuarded(campaign, wing, hex))
    ? "guarded"
    : undefined;
}

function seize(play: WingPlay, wing: Wing, site: Site): void {
  const { campaign } = play;
  const from = site.owner;
  site.owner = wing.house;
  wing.deeds.push("claim");
  play.tell(only(wing.house), { kind: "captured", site, from });
  const loser = campaign.game.wings.find(({ house }) => house === from);
  if (!loser) return;
  loser.chart = loser.chart.map((known) => (known.hex === site.hex ? { ...site } : known));
  play.tell(only(loser.house), { kind: "holding-lost", site });
  if (loser.capital !== site.hex || wing.sacked.includes(loser.house)) return;
  wing.sacked.push(loser.house);
  enter(wing.vp, "capital", tablesOf(campaign).kills.capital);
}

/** Of houses that reach for one hex, the nearest takes it; in a tie, none does. */
export function capture(play: WingPlay): void {
  const { campaign } = play;
  const tries = campaign.game.wings
    .flatMap((wing) => partiesOf(wing, "capture"))
    .flatMap((party) => {
      const fault = faultOf(campaign, party);
      return fault === "too-far" ? [] : [{ ...party, fault, steps: distance(party.at, party.mission.hex) }];
    })
    .sort((a, b) => a.steps - b.steps);
  for (const rivals of groupBy(tries, ({ mission }) => mission.hex)) {
    const { hex } = rivals[0].mission;
    const site = siteIn(campaign.game.sites, hex);
    const able = rivals.filter(({ fault }) => !fault);
    const [taker, other] = new Set(able.filter(({ steps }) => steps === able[0]?.steps).map(({ wing }) => wing));
    for (const own of groupBy(rivals, ({ wing }) => wing.house)) {
      const [{ wing, fault = "contested" }] = own;
      if (site && wing === taker && !other) seize(play, wing, site);
      else play.tell(only(wing.house), { kind: "not-captured", hex, fault });
      if (fault !== "guarded") standDown(own.flatMap(({ ships }) => ships));
    }
  }
}
