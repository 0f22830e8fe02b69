import { isDeepStrictEqual } from "node:util";
import { draftOf, type World } from "../../engine/campaign.ts";
import { hashOfSecret } from "../../engine/dice.ts";
import type { AddressedEvent } from "../../engine/events.ts";
import { PUBLIC, REFEREE, seat } from "../../engine/view.ts";
import { ANNOUNCEMENTS, refereeNote } from "../../render/announcements.ts";
import { isBetrayalOf } from "../../render/diplomacy/passages.ts";
import { turnsClosedBy } from "../../render/gazette/post.ts";
import { type DiceCommitment, isForEverySeat } from "../../render/news.ts";
import { closedTurn } from "../gazette.ts";
import { type LoadedCampaign, sceneFor, seatOf, viewFor } from "../loaded-campaign.ts";
import { mailChannel, mailReferees, mailSeat, refreshBoard } from "./mail.ts";
import { visibleTo } from "./visible-events.ts";

/** An edit of the board shows, so it must never follow a change that the public cannot see. */
function looksDifferent(loaded: LoadedCampaign, before: World): boolean {
  const after = loaded.world;
  if (before.campaign === after.campaign) {
    return after.campaign.houses.some((house) => draftOf(before, house).submitted !== draftOf(after, house).submitted);
  }
  const [was, is] = [JSON.stringify(viewFor(loaded, PUBLIC, before)), JSON.stringify(viewFor(loaded, PUBLIC))];
  // The order of keys is no change: it hangs on when the world was last read from disk, which a secret order can decide.
  return was !== is && (was.length !== is.length || !isDeepStrictEqual(JSON.parse(was), JSON.parse(is)));
}

/** The secret is the dice, so it is published only when none is left to roll. */
const sealOf = ({ record: { secret }, world }: LoadedCampaign): DiceCommitment => ({
  hash: hashOfSecret(secret),
  secret: world.campaign.phase === "over" ? secret : null,
});

/** Even that a roll was made can be a rival's secret, so a referee who plays against one is not told. */
const refereesAbove = (loaded: LoadedCampaign): LoadedCampaign["referees"] =>
  loaded.referees.filter(
    ({ userId }) => new Set(loaded.seats.map(({ house }) => house)).size === 1 || !seatOf(loaded, userId),
  );

/** A house's note also goes to a referee who plays in that house. If nobody may read it, its writer is told. */
function tellReferees(loaded: LoadedCampaign, told: readonly AddressedEvent[]): void {
  const { game, world } = loaded;
  const unread = new Set<string>();
  for (const { event } of told.filter(({ audience }) => audience === "referee")) {
    const writer = event.kind === "game" ? game.writerOf?.(event.event) : undefined;
    const above = refereesAbove(loaded);
    const referees = loaded.referees.filter(
      (each) => above.includes(each) || seatOf(loaded, each.userId)?.house === writer,
    );
    const note = refereeNote(world.campaign.name, event, game.presenter, () => viewFor(loaded, REFEREE));
    if (note) mailReferees({ ...loaded, referees }, note);
    if (writer !== undefined && referees.length === 0) unread.add(writer);
  }
  for (const house of unread)
    mailSeat(loaded, house, () => ({ kind: "post", post: ANNOUNCEMENTS.notesUnread(world.campaign.name) }));
}

/** Puts each event in the outbox of those who may hear it, with their own view of the world that it left. */
export function spreadNews(
  loaded: LoadedCampaign,
  before: World,
  told: readonly AddressedEvent[],
  watcher?: string,
): void {
  const open = visibleTo(PUBLIC, told);
  if (open.length > 0) {
    const closed = turnsClosedBy(open).map((turn) => closedTurn(loaded, turn));
    mailChannel(loaded, { kind: "news", scene: sceneFor(loaded, PUBLIC), heard: open, seal: sealOf(loaded), closed });
  }

  for (const house of told.length > 0 ? loaded.world.campaign.houses : []) {
    if (house === watcher) continue;
    const heard = visibleTo(seat(house), told);
    if (!heard.some(({ isPublic, event }) => !isPublic || isForEverySeat(event) || isBetrayalOf(event, house)))
      continue;
    mailSeat(loaded, house, () => ({ kind: "news", scene: sceneFor(loaded, seat(house)), heard, seal: null }));
  }
  tellReferees(loaded, told);
  if (loaded.world.campaign.turn > 0 && told.some(({ event }) => event.kind === "ended"))
    mailChannel(loaded, { kind: "chronicle", scene: sceneFor(loaded, PUBLIC) });
  if (looksDifferent(loaded, before)) refreshBoard(loaded);
}
