import { only } from "../../../engine/events.ts";
import { enter } from "../../../engine/ledger.ts";
import { groupBy } from "../../../engine/lists.ts";
import { distance, type Hex } from "../hex.ts";
import { destroy } from "../losses.ts";
import { isUnseen, sensorOf } from "../sensors.ts";
import { siteIn } from "../sites.ts";
import type { Site, Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { CaptureFault, WingCampaign, WingPlay } from "../types.ts";
import { isActive, isAtPeace, isHostile } from "../wing.ts";
import { type Party, partiesOf, standDown } from "./work.ts";

type Captor = Party<"capture">;

/** A force that is in the hex and free to act has won any battle there. From outside, any hostile is in the way. */
const isDefended = ({ game }: WingCampaign, wing: Wing, hex: Hex): boolean =>
  game.wings.some(
    ({ house, ships }) =>
      isHostile(wing, house) &&
      ships.some(
        (s) =>
          isActive(s) &&
          s.hex === hex &&
          s.type !== "satellite" &&
          s.type !== "mines" &&
          s.type !== "whisper" &&
          !isUnseen(game, house, s.name),
      ),
  );

/** `too-far` leaves the order standing. */
function faultOf(
  campaign: WingCampaign,
  { wing, ships, at, mission: { hex } }: Captor,
): CaptureFault | "too-far" | undefined {
  const range = sensorOf(ships, at, false, tablesOf(campaign)).hostiles;
  if (distance(at, hex) > range) return "too-far";
  const site = siteIn(campaign.game.sites, hex);
  if (!site) return "nothing";
  if (site.kind === "clutchworld") return "clutchworld";
  if (site.owner === wing.house) return "already";
  if (site.owner && isAtPeace(wing, site.owner)) return "at-peace";
  return at !== hex && (site.owner || isDefended(campaign, wing, hex)) ? "too-far" : undefined;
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
    .map((party) => ({ party, fault: faultOf(campaign, party), steps: distance(party.at, party.mission.hex) }))
    .filter(({ fault }) => fault !== "too-far");
  for (const rivals of groupBy(tries, ({ party }) => party.mission.hex)) {
    const { hex } = rivals[0].party.mission;
    const able = rivals.filter(({ fault }) => !fault);
    const closest = Math.min(...able.map(({ steps }) => steps));
    const [taker, other] = new Set(able.filter(({ steps }) => steps === closest).map(({ party }) => party.wing));
    for (const own of groupBy(rivals, ({ party }) => party.wing.house)) {
      const [{ party, fault }] = own;
      const site = siteIn(campaign.game.sites, hex);
      if (site && party.wing === taker && !other) seize(play, party.wing, site);
      else
        play.tell(only(party.wing.house), {
          kind: "not-captured",
          hex,
          fault: fault && fault !== "too-far" ? fault : "contested",
        });
      standDown(own.flatMap((each) => each.party.ships));
    }
  }
}

/** A force that attacks or captures a hex, and holds it, shoots down the hostile satellites there. */
export function shootSatellites(play: WingPlay, wing: Wing): void {
  const raiders = [...partiesOf(wing, "attack"), ...partiesOf(wing, "capture")];
  for (const hex of new Set(raiders.filter(({ at, mission }) => at === mission.hex).map(({ at }) => at))) {
    for (const rival of play.campaign.game.wings.filter(({ house }) => isHostile(wing, house))) {
      const satellites = rival.ships.filter((ship) => ship.type === "satellite" && ship.hex === hex);
      if (satellites.length === 0) continue;
      for (const satellite of satellites) destroy(play, rival, satellite);
      const count = satellites.length;
      enter(wing.vp, "kills", count * tablesOf(play.campaign).kills.satellite);
      play.tell(only(wing.house, rival.house), {
        kind: "satellites-shot",
        by: wing.house,
        house: rival.house,
        hex,
        count,
      });
    }
  }
}
