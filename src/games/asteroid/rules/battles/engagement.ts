import { areOneSide, winnersOf } from "../../../../engine/alliances.ts";
import { bookedOn } from "../../../../engine/battle.ts";
import { only } from "../../../../engine/events.ts";
import { sortedNames } from "../../../../engine/names.ts";
import { areAllies } from "../../../../engine/pacts.ts";
import { ask } from "../../../../engine/questions.ts";
import { loseBase } from "../base.ts";
import { baseStandsAt, houseNamed, shipsIn, survivors } from "../house.ts";
import { AREAS, type Area } from "../map.ts";
import type { Strike } from "../orders/attack.ts";
import { screenOf } from "../orders/protect.ts";
import type { Assault, Engagement, House, Ship, Topic } from "../state.ts";
import type { AsteroidCampaign, AsteroidPlay } from "../types.ts";
import { scorerAmong, withGuards } from "./allies.ts";
import { type Contingent, linked, sidesOf, takeTheField } from "./field.ts";
import { asCaught, isBaseHeld, isFlownBy } from "./held.ts";

export const PRESS_ON = "press on";
export const WITHDRAW = "withdraw";

/** An area, and which of the ships in it: the free ones, or those held for one postponed battle. */
type Ground = Pick<Engagement, "area" | "heldBy">;

const screenIn = (house: House, { area, heldBy }: Ground): Ship[] =>
  screenOf(asCaught(house), area).filter((ship) => ship.held?.battle === heldBy);

/** A patrol that has beaten a screen in an interception need not beat it again. An Attack beside it still must. */
function screenAgainst(
  campaign: AsteroidCampaign,
  ground: Ground,
  { attacker, defender, by }: Strike | Assault,
): Ship[] {
  const screen = screenIn(houseNamed(campaign, defender), ground);
  if (by === "attack") return screen;
  const beaten = campaign.battles
    .filter(
      (battle) =>
        bookedOn(battle) === campaign.turn &&
        battle.detail.area === ground.area &&
        winnersOf(battle).includes(attacker),
    )
    .filter(({ detail }) => detail.stage === "interception" && detail.patrols.includes(attacker))
    .flatMap(({ sides }) => sides.find((side) => side.house === defender)?.ships ?? []);
  return screen.filter((ship) => !beaten.includes(ship.name));
}

/** A patrol also sees ships and bases that wait for a postponed battle, but cannot go for them. */
function withinReach(campaign: AsteroidCampaign, strike: Strike, heldBy: number | undefined): Strike[] {
  const defender = houseNamed(campaign, strike.defender);
  if (!isBaseHeld(campaign, defender, strike.area, heldBy)) return [strike];
  return shipsIn(defender, strike.area, heldBy).length > 0 ? [{ ...strike, threatensBase: false }] : [];
}

export function engagementsOf(campaign: AsteroidCampaign, launched: readonly Strike[], heldBy?: number): Engagement[] {
  const strikes = launched.flatMap((strike) => withinReach(campaign, strike, heldBy));
  return AREAS.flatMap((area) =>
    linked(
      withGuards(
        campaign,
        strikes.filter((strike) => strike.area === area),
        heldBy,
      ),
    ).map((group) => ({
      area,
      screensMet: false,
      ...(heldBy && { heldBy }),
      assaults: group.map(({ area: _, ...strike }): Assault => {
        const isScreened =
          screenAgainst(campaign, { area, heldBy }, { ...strike, area }).length > 0 ||
          group.some(({ attacker, guarding }) => attacker === strike.attacker && guarding === strike.defender);
        return { ...strike, progress: isScreened ? "screened" : "through" };
      }),
    })),
  );
}

const attackersOf = (campaign: AsteroidCampaign, { heldBy }: Ground, { attacker, ships }: Assault): Contingent => ({
  house: attacker,
  ships: survivors(houseNamed(campaign, attacker), ships).filter((ship) => ship.held?.battle === heldBy),
});

function meetScreens(play: AsteroidPlay, engagement: Engagement): void {
  const { campaign } = play;
  const { area, assaults: all } = engagement;
  for (const assaults of linked(all.filter(({ progress }) => progress === "screened"))) {
    const contingents = assaults.flatMap((assault) => [
      attackersOf(campaign, engagement, assault),
      { house: assault.defender, ships: screenAgainst(campaign, engagement, assault) },
    ]);
    takeTheField(play, sidesOf(play, contingents), { stage: "screen", area, assaults });
  }
}

/** Nobody is left to oppose these assaults. */
function walkOver(play: AsteroidPlay, area: Area, assaults: readonly Assault[], victors: readonly Contingent[]): void {
  const owners = sortedNames(assaults.filter((assault) => assault.threatensBase).map((assault) => assault.defender));
  const fallen = owners.map((name) => houseNamed(play.campaign, name)).filter((house) => baseStandsAt(house, area));
  for (const house of fallen) loseBase(play, house, scorerAmong(victors, assaults, house.name));
  if (fallen.length === 0) play.tell(only(...victors.map(({ house }) => house)), { kind: "nothing-behind", area });
}

function joinBattle(play: AsteroidPlay, engagement: Engagement): void {
  const { campaign } = play;
  const { area, assaults: all, heldBy } = engagement;
  const live = all.filter(
    (assault) =>
      assault.progress === "through" &&
      !assault.guarding &&
      // They may have made a pact while the screen's battle was postponed.
      !areAllies(campaign, assault.attacker, assault.defender) &&
      attackersOf(campaign, engagement, assault).ships.length > 0,
  );
  for (const assaults of linked(live)) {
    const contingents = assaults.flatMap((assault) => {
      const defender = houseNamed(campaign, assault.defender);
      const screen = new Set(screenIn(defender, engagement));
      const behind = shipsIn(defender, area, heldBy).filter((ship) => !screen.has(ship));
      return [attackersOf(campaign, engagement, assault), { house: defender.name, ships: behind }];
    });
    const sides = sidesOf(play, contingents);
    if (
      areOneSide(
        campaign,
        sides.map(({ house }) => house),
      )
    )
      walkOver(play, area, assaults, sides);
    else takeTheField(play, sides, { stage: "main", area, assaults });
  }
}

/** Takes each engagement as far as it can go, and drops those that have nothing more to open. */
export function pressEngagements(play: AsteroidPlay): void {
  const { game } = play.campaign;
  for (const engagement of game.engagements) {
    if (!engagement.screensMet) meetScreens(play, engagement);
    engagement.screensMet = true;
    if (engagement.assaults.some(({ progress }) => progress === "screened")) continue;
    joinBattle(play, engagement);
    game.engagements = game.engagements.filter((other) => other !== engagement);
  }
}

type PressOn = Extract<Topic, { kind: "press-on" }>;

/** A question that names no ships is for all of the attacker's there. */
const screenedAssaults = (
  { game }: AsteroidCampaign,
  attacker: string,
  { area, ships }: Pick<PressOn, "area" | "ships">,
): Assault[] =>
  game.engagements
    .filter((engagement) => engagement.area === area)
    .flatMap((engagement) => engagement.assaults)
    .filter((assault) => assault.progress === "screened" && isFlownBy(assault, attacker, ships ?? assault.ships));

export function afterScreen(play: AsteroidPlay, area: Area, attacker: string, ships: string[], won: boolean): void {
  // A pact made while the battle was postponed leaves nothing to press on to.
  for (const assault of screenedAssaults(play.campaign, attacker, { area, ships }))
    if (areAllies(play.campaign, attacker, assault.guarding ?? assault.defender)) assault.progress = "stopped";
  const assaults = screenedAssaults(play.campaign, attacker, { area, ships });
  if (won && assaults.length > 0 && survivors(houseNamed(play.campaign, attacker), ships).length > 0) {
    const defenders = sortedNames(assaults.map(({ defender }) => defender));
    const topic: PressOn = { kind: "press-on", area, defenders, ships };
    ask(play, { house: attacker, topic, options: [PRESS_ON, WITHDRAW], fallback: WITHDRAW, blocking: true });
  } else for (const assault of assaults) assault.progress = "stopped";
}

export function pressOnOrWithdraw(play: AsteroidPlay, attacker: string, topic: PressOn, option: string): void {
  const { area } = topic;
  const assaults = screenedAssaults(play.campaign, attacker, topic);
  for (const assault of assaults) assault.progress = option === PRESS_ON ? "through" : "stopped";
  if (option === PRESS_ON) return;
  play.tell(only(attacker, ...assaults.map(({ defender }) => defender)), { kind: "withdrew", house: attacker, area });
}
