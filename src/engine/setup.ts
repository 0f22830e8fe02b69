import { arrivalOf, arrivingHouses, dropArrival } from "./arrivals.ts";
import { prepareArrival } from "./arriving.ts";
import { foldTyped, sortedNames } from "./names.ts";
import { setPact } from "./pacts.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import { dropStyle } from "./styles.ts";
import { openNextTurn } from "./turn.ts";
import { parseName } from "./values.ts";

function requireUnstarted(play: Play): void {
  if (play.campaign.phase === "over") refuse({ kind: "wrong-phase", phase: "over" });
  if (play.campaign.turn > 0) refuse({ kind: "already-started" });
}

/** `A` and `A/B` could both own the fact `A/B/C.area`. */
const clash = (a: string, b: string): boolean => a === b || a.startsWith(`${b}/`) || b.startsWith(`${a}/`);

/** After the start it waits among the arrivals until it is ready. */
export function addHouse(play: Play, text: string): void {
  play.require("setup", "orders", "battles");
  const { campaign, ruleset } = play;
  const house = parseName(text, (folded) => ruleset.names.isReserved(folded));
  const all = [...campaign.houses, ...arrivingHouses(campaign)];
  const taken = all.find((other) => clash(foldTyped(other), foldTyped(house)));
  if (taken) refuse({ kind: "house-taken", house: taken });
  if (all.length >= ruleset.setup.houses.most) refuse({ kind: "campaign-full", most: ruleset.setup.houses.most });
  if (campaign.turn > 0) {
    campaign.arrivals = [...(campaign.arrivals ?? []), { house, steps: [] }];
    return;
  }
  campaign.houses = sortedNames([...campaign.houses, house]);
  ruleset.setup.addHouse?.(play, house);
}

export function removeHouse(play: Play, house: string): void {
  dropStyle(play.campaign, house);
  if (arrivalOf(play.campaign, house)) {
    dropArrival(play.campaign, house);
    return;
  }
  requireUnstarted(play);
  for (const other of play.campaign.houses) setPact(play, house, other, null);
  play.campaign.houses = play.campaign.houses.filter((other) => other !== house);
  play.drafts = play.drafts.filter((draft) => draft.house !== house);
  play.ruleset.setup.removeHouse(play, house);
}

export function setFleet(play: Play, house: string, ships: readonly unknown[]): void {
  if (arrivalOf(play.campaign, house)) {
    prepareArrival(play, house, [{ ships: [...ships] }]);
    return;
  }
  requireUnstarted(play);
  play.ruleset.setup.setFleet(play, house, ships);
}

export function start(play: Play): void {
  requireUnstarted(play);
  const { campaign, ruleset } = play;
  const { fewest } = ruleset.setup.houses;
  if (campaign.houses.length < fewest) refuse({ kind: "too-few-houses", fewest, joined: campaign.houses.length });
  const houses = campaign.houses
    .map((house) => ({ house, lacks: ruleset.setup.missing(campaign, house) }))
    .filter(({ lacks }) => lacks.length > 0);
  if (houses.length > 0) refuse({ kind: "not-ready", houses });
  play.announce("public", { kind: "started" });
  openNextTurn(play);
}
