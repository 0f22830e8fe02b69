import { only } from "../../../../engine/events.ts";
import { sortedNames } from "../../../../engine/names.ts";
import type { Wing } from "../state.ts";
import type { WingPlay } from "../types.ts";
import { isAtPeace, wingOf } from "../wing.ts";

export function setOffer(wing: Wing, rival: Wing, peace: boolean): void {
  const listed = (names: string[], name: string): string[] =>
    peace ? sortedNames([...names, name]) : names.filter((other) => other !== name);
  wing.offers = listed(wing.offers, rival.house);
  rival.offered = listed(rival.offered, wing.house);
}

/** All are made before any is told, and before anything moves: a war declared this turn is fought this turn. */
export function declare(play: WingPlay, declarations: readonly { wing: Wing; house: string; peace: boolean }[]): void {
  const changes = declarations.filter(({ wing, house, peace }) => wing.offers.includes(house) !== peace);
  for (const { wing, house, peace } of changes) setOffer(wing, wingOf(play.campaign, house), peace);
  for (const { wing, house, peace } of changes) {
    const atPeace = isAtPeace(wing, house);
    play.tell(only(wing.house, house), { kind: "declared", by: wing.house, to: house, peace, atPeace });
  }
}
