import { enter } from "../../../../engine/ledger.ts";
import { required } from "../../../../engine/lists.ts";
import { drawnByWeight } from "../drawing.ts";
import type { TableEvent } from "../edition.ts";
import { groundOf, scoreOf } from "../house.ts";
import type { Lookouts } from "../sight.ts";
import { Ground, siteOf } from "../sites.ts";
import type { House } from "../state.ts";
import type { CustomPlay } from "../types.ts";

const drawn = <T>(play: CustomPlay, roll: string, items: readonly T[]): T[] =>
  items.length === 0 ? [] : [required(items[play.dice.roll(roll, items.length).face - 1], roll)];

/** Houses that tie for the lead, or for last, are all meant. */
function payees(play: CustomPlay, to: NonNullable<TableEvent["money"]>["to"]): House[] {
  const ground = groundOf(play.campaign);
  const houses = play.campaign.game.houses.filter(({ isOut }) => !isOut);
  if (to === "all") return houses;
  if (to === "random") return drawn(play, "event house", houses);
  const scores = houses.map((house) => scoreOf(ground, house));
  const wanted = to === "leader" ? Math.max(...scores) : Math.min(...scores);
  return houses.filter((_, at) => scores[at] === wanted);
}

function placeFeature(
  play: CustomPlay,
  lookouts: Lookouts,
  { name, place: named, turns }: NonNullable<TableEvent["feature"]>,
): void {
  const { campaign } = play;
  // Drawn from the map as the file has it, so that the die tells nothing of what is in the fog.
  const printed = new Ground(groundOf(campaign).board, []);
  const open = printed.board.places.map((each) => each.name).filter((each) => !printed.has(each, "blocked"));
  const until = turns === null ? null : campaign.turn + turns;
  for (const place of named === null ? drawn(play, "event place", open) : [named]) {
    siteOf(campaign.game, place).added.push({ name, until });
    play.tell(lookouts.ofPlace(place), { kind: "feature", name, place, until });
  }
}

/** A feature that an event brought for some turns goes as the last of them ends. */
function expireFeatures(play: CustomPlay, lookouts: Lookouts): void {
  const { campaign } = play;
  const ground = groundOf(campaign);
  for (const site of campaign.game.sites) {
    const { place } = site;
    const over = site.added.filter(({ until }) => until !== null && until <= campaign.turn);
    if (over.length === 0) continue;
    site.added = site.added.filter((feature) => !over.includes(feature));
    for (const name of new Set(over.map((feature) => feature.name)))
      if (!ground.featureNames(place).includes(name))
        play.tell(lookouts.ofPlace(place), { kind: "feature-gone", name, place });
  }
}

export function rollEvent(play: CustomPlay, lookouts: Lookouts): void {
  expireFeatures(play, lookouts);
  const { events } = groundOf(play.campaign).board.edition;
  if (events.length === 0) return;
  const { name, text, money, feature } = drawnByWeight(play.dice, "event", events);
  const houses = money ? payees(play, money.to) : [];
  for (const house of houses) enter(house.money, "events", money?.amount ?? 0);
  play.tell("public", {
    kind: "event",
    name,
    text,
    paid: money && { houses: houses.map((h) => h.name), amount: money.amount },
  });
  if (feature) placeFeature(play, lookouts, feature);
}
