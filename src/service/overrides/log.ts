import { parseHouse } from "../../engine/values.ts";
import { knowsSecretsOf, type Viewer } from "../../engine/view.ts";
import { describeDeed, isOrderDeed } from "../../render/referee/deeds.ts";
import type { LogFilter, LogPage } from "../../render/referee/log.ts";
import { type Entry, entriesAfter } from "../../store/overrides.ts";
import { type Binder, deskViewerOf, sceneFor } from "../binder.ts";
import type { Caller } from "../service.ts";
import { deedOf, takenBackIn } from "./deeds.ts";
import { houseOwning } from "./peeking.ts";

const PAGE = 12;

export const describeFor = (binder: Binder, viewer: Viewer, entry: Entry, readerId: string | null): string =>
  describeDeed(deedOf(entry), {
    viewer,
    isAuthor: readerId !== null && entry.userId === readerId,
    voice: binder.game.voice,
    ownerOf: (key) => houseOwning(binder, key),
    shipName: (ship) => String(binder.game.sheet.cells(ship).name),
  });

/** Newest first. A rival's orders are left out before the pages are counted, as their number is a secret too. */
export function logPage(binder: Binder, caller: Caller, asked: number, { only, house: name }: LogFilter): LogPage {
  const viewer = deskViewerOf(binder, caller);
  const house = name === undefined ? undefined : parseHouse(binder.world.campaign, name);
  const all = entriesAfter(binder.service.db, binder.id);
  const isListed = (entry: Entry): boolean => {
    const deed = deedOf(entry);
    const concerns = deed.kind === "set" ? houseOwning(binder, deed.key) : "house" in deed ? deed.house : undefined;
    const isKnown = concerns !== undefined && knowsSecretsOf(viewer, concerns);
    // Which house a hidden change or a whisper was for is itself hidden.
    const isTraceable = isKnown || (deed.kind === "set" ? !!deed.told : deed.kind !== "whisper");
    if (house !== undefined && !(concerns === house && isTraceable)) return false;
    if (only === "orders") return isOrderDeed(deed) && isKnown;
    if (deed.kind === "whisper") return isKnown || entry.userId === caller.userId;
    return entry.override || (only === undefined && isOrderDeed(deed) && isKnown);
  };
  const listed = all.filter(isListed).reverse();
  const takenBack = takenBackIn(all);
  const pages = Math.max(1, Math.ceil(listed.length / PAGE));
  const page = Math.min(Math.max(1, asked), pages);
  const lines = listed.slice((page - 1) * PAGE, page * PAGE).map((entry) => ({
    at: entry.at,
    turn: entry.turn,
    userId: entry.userId,
    isOverride: entry.override,
    isTakenBack: takenBack.has(entry.id),
    what: describeFor(binder, viewer, entry, caller.userId),
  }));
  return { scene: sceneFor(binder, viewer), page, pages, lines, filter: { only, house } };
}
