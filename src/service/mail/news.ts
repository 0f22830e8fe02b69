import { draftOf, type World } from "../../engine/campaign.ts";
import { hashOfSecret } from "../../engine/dice.ts";
import type { Told } from "../../engine/events.ts";
import { PUBLIC, seat } from "../../engine/view.ts";
import { refereeNote } from "../../render/announcements.ts";
import { isForEverySeat, type Seal } from "../../render/news.ts";
import { type Binder, sceneFor, seatOf, viewFor } from "../binder.ts";
import { chronicle } from "../standings.ts";
import { heardBy } from "./heard.ts";
import { mailChannel, mailReferees, mailSeat, refreshBoard } from "./mail.ts";

/** An edit of the board shows, so it must never follow a change that the public cannot see. */
function looksDifferent(binder: Binder, before: World): boolean {
  const after = binder.world;
  if (before.campaign === after.campaign) {
    return after.campaign.houses.some((house) => draftOf(before, house).submitted !== draftOf(after, house).submitted);
  }
  return JSON.stringify(viewFor(binder, PUBLIC, before)) !== JSON.stringify(viewFor(binder, PUBLIC));
}

/** The secret is the dice, so it is published only when none is left to roll. */
const sealOf = ({ record: { secret }, world }: Binder): Seal => ({
  hash: hashOfSecret(secret),
  secret: world.campaign.phase === "over" ? secret : null,
});

/** Even that a roll was made can be a rival's secret, so a referee who plays against one is not told. */
const refereesAbove = (binder: Binder): Binder["referees"] =>
  binder.referees.filter(({ userId }) => binder.seats.length === 1 || !seatOf(binder, userId));

/** Puts each event in the outbox of those who may hear it, with their own view of the world that it left. */
export function spreadNews(binder: Binder, before: World, told: readonly Told[], watcher?: string): void {
  const open = heardBy(PUBLIC, told);
  if (open.length > 0)
    mailChannel(binder, { kind: "news", scene: sceneFor(binder, PUBLIC), heard: open, seal: sealOf(binder) });

  for (const house of told.length > 0 ? binder.world.campaign.houses : []) {
    if (house === watcher) continue;
    const heard = heardBy(seat(house), told);
    if (!heard.some(({ isPublic, event }) => !isPublic || isForEverySeat(event))) continue;
    mailSeat(binder, house, () => ({ kind: "news", scene: sceneFor(binder, seat(house)), heard, seal: null }));
  }
  for (const { audience, event } of told) {
    const note = audience === "referee" && refereeNote(binder.world.campaign.name, event);
    if (note) mailReferees({ ...binder, referees: refereesAbove(binder) }, note);
  }
  if (binder.world.campaign.turn > 0 && told.some(({ event }) => event.kind === "ended"))
    mailChannel(binder, chronicle(binder));
  if (looksDifferent(binder, before)) refreshBoard(binder);
}
