import { only } from "../../../../engine/events.ts";
import { sortedNames } from "../../../../engine/names.ts";
import { ask } from "../../../../engine/questions.ts";
import { loseBase } from "../base.ts";
import { baseStandsAt, houseNamed, shipsIn, survivors } from "../house.ts";
import { AREAS, type Area } from "../map.ts";
import type { Strike } from "../orders/attack.ts";
import { screenOf } from "../orders/protect.ts";
import type { Assault, Engagement, Ship } from "../state.ts";
import type { AsteroidCampaign, AsteroidPlay } from "../types.ts";
import { type Contingent, linked, sidesOf, takeTheField } from "./field.ts";

export const PRESS_ON = "press on";
export const WITHDRAW = "withdraw";

/** A patrol that has beaten a screen in an interception need not beat it again. An Attack beside it still must. */
function screenAgainst(campaign: AsteroidCampaign, area: Area, { attacker, defender, by }: Strike | Assault): Ship[] {
  const screen = screenOf(houseNamed(campaign, defender), area);
  if (by === "attack") return screen;
  const beaten = campaign.battles
    .filter(({ turn, detail, winner }) => turn === campaign.turn && detail.area === area && winner === attacker)
    .filter(({ detail }) => detail.stage === "interception" && detail.patrols.includes(attacker))
    .flatMap(({ sides }) => sides.find((side) => side.house === defender)?.ships ?? []);
  return screen.filter((ship) => !beaten.includes(ship.name));
}

export function engagementsOf(campaign: AsteroidCampaign, strikes: readonly Strike[]): Engagement[] {
  return AREAS.flatMap((area) =>
    linked(strikes.filter((strike) => strike.area === area)).map((group) => ({
      area,
      screensMet: false,
      assaults: group.map(({ area: _, ...strike }): Assault => {
        const isScreened = screenAgainst(campaign, area, { ...strike, area }).length > 0;
        return { ...strike, progress: isScreened ? "screened" : "through" };
      }),
    })),
  );
}

const attackersOf = (campaign: AsteroidCampaign, { attacker, ships }: Assault): Contingent => ({
  house: attacker,
  ships: survivors(houseNamed(campaign, attacker), ships),
});

function meetScreens(play: AsteroidPlay, { area, assaults: all }: Engagement): void {
  const { campaign } = play;
  for (const assaults of linked(all.filter(({ progress }) => progress === "screened"))) {
    const contingents = assaults.flatMap((assault) => [
      attackersOf(campaign, assault),
      { house: assault.defender, ships: screenAgainst(campaign, area, assault) },
    ]);
    takeTheField(play, sidesOf(play, contingents), { stage: "screen", area, assaults });
  }
}

/** Nobody is left to oppose these assaults. */
function walkOver(play: AsteroidPlay, area: Area, assaults: readonly Assault[], attacker: string): void {
  const owners = sortedNames(assaults.filter((assault) => assault.threatensBase).map((assault) => assault.defender));
  const fallen = owners.map((name) => houseNamed(play.campaign, name)).filter((house) => baseStandsAt(house, area));
  for (const house of fallen) loseBase(play, house, attacker);
  if (fallen.length === 0) play.tell(only(attacker), { kind: "nothing-behind", area });
}

function joinBattle(play: AsteroidPlay, { area, assaults: all }: Engagement): void {
  const { campaign } = play;
  const live = all.filter(
    (assault) => assault.progress === "through" && attackersOf(campaign, assault).ships.length > 0,
  );
  for (const assaults of linked(live)) {
    const contingents = assaults.flatMap((assault) => {
      const defender = houseNamed(campaign, assault.defender);
      const screen = new Set(screenOf(defender, area));
      const behind = shipsIn(defender, area).filter((ship) => !screen.has(ship));
      return [attackersOf(campaign, assault), { house: defender.name, ships: behind }];
    });
    const sides = sidesOf(play, contingents);
    if (sides.length > 1) takeTheField(play, sides, { stage: "main", area, assaults });
    else for (const { house } of sides) walkOver(play, area, assaults, house);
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

const screenedAssaults = ({ game }: AsteroidCampaign, area: Area, attacker: string): Assault[] =>
  game.engagements
    .filter((engagement) => engagement.area === area)
    .flatMap((engagement) => engagement.assaults)
    .filter((assault) => assault.attacker === attacker && assault.progress === "screened");

export function afterScreen(play: AsteroidPlay, area: Area, attacker: string, won: boolean): void {
  const assaults = screenedAssaults(play.campaign, area, attacker);
  if (won && assaults.some((assault) => attackersOf(play.campaign, assault).ships.length > 0)) {
    const topic = { kind: "press-on", area, defenders: sortedNames(assaults.map(({ defender }) => defender)) } as const;
    ask(play, { house: attacker, topic, options: [PRESS_ON, WITHDRAW], fallback: WITHDRAW, blocking: true });
  } else for (const assault of assaults) assault.progress = "stopped";
}

export function pressOnOrWithdraw(play: AsteroidPlay, area: Area, attacker: string, option: string): void {
  const assaults = screenedAssaults(play.campaign, area, attacker);
  for (const assault of assaults) assault.progress = option === PRESS_ON ? "through" : "stopped";
  if (option === PRESS_ON) return;
  play.tell(only(attacker, ...assaults.map(({ defender }) => defender)), { kind: "withdrew", house: attacker, area });
}
