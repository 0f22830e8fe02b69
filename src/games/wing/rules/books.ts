import { only } from "../../../engine/events.ts";
import { ruleValue } from "../../../engine/house-rules.ts";
import { balanceOf, carriedForward, enter } from "../../../engine/ledger.ts";
import { sum } from "../../../engine/lists.ts";
import { endCampaign } from "../../../engine/turn.ts";
import type { Books, Victory } from "./events.ts";
import { INCOME, isInstallation } from "./figures.ts";
import { VICTORY_POINTS } from "./house-rules.ts";
import { incomeOf } from "./sites.ts";
import type { Site, Wing } from "./state.ts";
import type { WingPlay } from "./types.ts";
import { isFlying, statusOf } from "./wing.ts";

/** Over all the turn's battles, so that a bad one is paid for out of a good one. */
const awardOf = ({ destroyed, lost }: Pick<Wing, "destroyed" | "lost">): number =>
  Math.max(0, Math.floor((destroyed - lost) / 2));

export function holdingsOf(sites: readonly Site[], { house, capital }: Wing): Books["holdings"] & { income: number } {
  const held = sites.filter((site) => site.owner === house);
  const systems = held.filter(({ kind }) => kind === "system" || kind === "belt");
  const hasCapital = systems.some((site) => site.hex === capital);
  return {
    systems: systems.length,
    terrain: held.filter(({ kind }) => kind === "terrain").length,
    capital: hasCapital,
    income: sum(held.map(incomeOf)) + (hasCapital ? INCOME.capital : 0),
  };
}

function closeWing(play: WingPlay, wing: Wing): void {
  const { income, ...holdings } = holdingsOf(play.campaign.game.sites, wing);
  enter(wing.cash, "award", awardOf(wing));
  enter(wing.cash, "income", income);
  const statuses = wing.ships.filter((ship) => !isInstallation(ship.type)).map(statusOf);
  const count = (status: string): number => statuses.filter((each) => each === status).length;
  const books: Books = {
    cash: wing.cash,
    vp: wing.vp,
    squadrons: wing.squadrons.map(({ name, rp }) => ({ name, rp })),
    destroyed: wing.destroyed,
    lost: wing.lost,
    holdings,
    ships: { active: count("active"), reserve: count("reserve"), destroyed: count("destroyed") },
  };
  play.tell(only(wing.house), { kind: "books", books });
  wing.cash = carriedForward(wing.cash);
  wing.vp = carriedForward(wing.vp);
  for (const squadron of wing.squadrons) squadron.rp = carriedForward(squadron.rp);
  Object.assign(wing, { destroyed: 0, lost: 0, deeds: [] });
}

export function closeBooks(play: WingPlay): void {
  const { wings } = play.campaign.game;
  const standings = wings.map(({ house, vp }) => ({ house, vp: balanceOf(vp), gained: balanceOf(vp) - vp.opening }));
  for (const wing of wings) closeWing(play, wing);
  play.tell("public", { kind: "standings", standings });
}

function endingOf({ campaign }: WingPlay): { how: Victory; among: Wing[] } | undefined {
  const { wings } = campaign.game;
  const flying = wings.filter((wing) => wing.ships.some(isFlying));
  if (flying.length < Math.min(2, wings.length)) return { how: "last-wing", among: flying };
  const target = ruleValue(campaign, VICTORY_POINTS);
  return target > 0 && wings.some((wing) => balanceOf(wing.vp) >= target) ? { how: "points", among: wings } : undefined;
}

/** The most victory points win, and houses that tie share it. */
function crown(play: WingPlay, how: Victory, among: readonly Wing[]): string[] {
  const most = Math.max(...among.map((wing) => balanceOf(wing.vp)));
  const houses = among.filter((wing) => balanceOf(wing.vp) === most).map((wing) => wing.house);
  play.tell("public", { kind: "victory", how, houses });
  return houses;
}

export const finish = (play: WingPlay): string[] => crown(play, "last-turn", play.campaign.game.wings);

export function checkVictory(play: WingPlay): void {
  const ending = endingOf(play);
  if (ending) endCampaign(play, crown(play, ending.how, ending.among));
}
