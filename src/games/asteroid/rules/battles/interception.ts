import { winnersOf } from "../../../../engine/alliances.ts";
import { housesOf } from "../../../../engine/battle.ts";
import { only } from "../../../../engine/events.ts";
import { sortedNames } from "../../../../engine/names.ts";
import { dutiesOf, houseNamed } from "../house.ts";
import { AREAS, type Area } from "../map.ts";
import { sweep } from "../orders/patrol.ts";
import type { Ship } from "../state.ts";
import type { AsteroidPlay } from "../types.ts";
import { keepPacts } from "./allies.ts";
import { engagementsOf } from "./engagement.ts";
import { type Contingent, linked, sidesOf, takeTheField } from "./field.ts";
import { asCaught } from "./held.ts";

type Posting = { house: string; duties: { ship: Ship; area: Area }[] };

const presentIn = (postings: readonly Posting[], area: Area): Contingent[] =>
  postings
    .map(({ house, duties }) => ({ house, ships: duties.filter((duty) => duty.area === area).map(({ ship }) => ship) }))
    .filter(({ ships }) => ships.length > 0);

/** Screens told to intercept meet every rival patrol in their area, before it rolls. */
export function intercept(play: AsteroidPlay): void {
  const { houses } = play.campaign.game;
  const screens = houses.map((house) => ({
    house: house.name,
    duties: dutiesOf(house, "protect").filter(({ order }) => order.intercept),
  }));
  const patrols = houses.map((house) => ({ house: house.name, duties: dutiesOf(house, "patrol") }));

  for (const area of AREAS) {
    const meetings = presentIn(screens, area).flatMap((screen) =>
      presentIn(patrols, area)
        .filter((patrol) => patrol.house !== screen.house)
        .map((patrol) => ({ area, attacker: screen.house, defender: patrol.house, contingents: [screen, patrol] })),
    );
    for (const group of linked(keepPacts(play, meetings))) {
      takeTheField(
        play,
        sidesOf(
          play,
          group.flatMap((meeting) => meeting.contingents),
        ),
        {
          stage: "interception",
          area,
          patrols: sortedNames(group.map((meeting) => meeting.defender)),
          interceptors: sortedNames(group.map((meeting) => meeting.attacker)),
        },
      );
    }
  }
}

/** A patrol that has won a postponed interception flies in the running turn, against those that waited with it. */
export function resumePatrols(play: AsteroidPlay): void {
  const { campaign } = play;
  for (const battle of campaign.battles) {
    const { detail, number } = battle;
    if (detail.stage !== "interception" || !detail.unbooked) continue;
    delete detail.unbooked;
    const { area } = detail;
    const strikes = detail.patrols.flatMap((name) => {
      const house = houseNamed(campaign, name);
      const squadron = dutiesOf(asCaught(house), "patrol").filter(({ ship }) => ship.held?.battle === number);
      if (squadron.length === 0) return [];
      if (winnersOf(battle).includes(name)) return sweep(play, house, area, squadron);
      play.tell(only(name), { kind: "patrol-stopped", area });
      return [];
    });
    const within = strikes.filter(({ defender }) => housesOf(battle).includes(defender));
    campaign.game.engagements.push(...engagementsOf(campaign, keepPacts(play, within), number));
  }
}
