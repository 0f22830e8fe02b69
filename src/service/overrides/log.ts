import { parseHouse } from "../../engine/values.ts";
import { knowsSecretsOf, type Viewer } from "../../engine/view.ts";
import { describeAction } from "../../render/referee/journal.ts";
import type { LogFilter, LogPage } from "../../render/referee/log.ts";
import { type Entry, entriesAfter } from "../../store/overrides.ts";
import { has } from "../action-traits.ts";
import { deskViewerOf, type LoadedCampaign, sceneFor } from "../loaded-campaign.ts";
import type { Caller } from "../service.ts";
import { journalActionOf, takenBackIn } from "./journal.ts";
import { houseOwning } from "./peeking.ts";

const PAGE = 12;

export const describeFor = (loaded: LoadedCampaign, viewer: Viewer, entry: Entry, readerId: string | null): string =>
  describeAction(journalActionOf(entry), {
    viewer,
    isAuthor: readerId !== null && entry.userId === readerId,
    presenter: loaded.game.presenter,
    hasOwnFile: !!loaded.game.file,
    ownerOf: (key) => houseOwning(loaded, key),
    shipName: (ship) => String(loaded.game.sheet.cells(ship).name),
  });

/** Newest first. A rival's orders are left out before the pages are counted, as their number is a secret too. */
export function loggedFor(
  loaded: LoadedCampaign,
  caller: Caller,
  { only, house: name }: LogFilter,
): { listed: Entry[]; takenBack: Set<number>; filter: LogFilter } {
  const viewer = deskViewerOf(loaded, caller);
  const house = name === undefined ? undefined : parseHouse(loaded.world.campaign, name);
  const all = entriesAfter(loaded.service.db, loaded.id);
  const isListed = (entry: Entry): boolean => {
    const action = journalActionOf(entry);
    const concerns =
      action.kind === "set"
        ? houseOwning(loaded, action.key)
        : "house" in action
          ? (action.house ?? undefined)
          : undefined;
    const isKnown = concerns !== undefined && knowsSecretsOf(viewer, concerns);
    // Which house a hidden change or a whisper was for is itself hidden.
    const isTraceable = isKnown || (action.kind === "set" ? !!action.told : action.kind !== "whisper");
    if (house !== undefined && !(concerns === house && isTraceable)) return false;
    if (only === "orders") return has(action, "order") && isKnown;
    if (action.kind === "whisper") return isKnown || entry.userId === caller.userId;
    return entry.override || (only === undefined && has(action, "order") && isKnown);
  };
  return { listed: all.filter(isListed).reverse(), takenBack: takenBackIn(all), filter: { only, house } };
}

export function logPage(loaded: LoadedCampaign, caller: Caller, asked: number, wanted: LogFilter): LogPage {
  const viewer = deskViewerOf(loaded, caller);
  const { listed, takenBack, filter } = loggedFor(loaded, caller, wanted);
  const pages = Math.max(1, Math.ceil(listed.length / PAGE));
  const page = Math.min(Math.max(1, asked), pages);
  const lines = listed.slice((page - 1) * PAGE, page * PAGE).map((entry) => ({
    at: entry.at,
    turn: entry.turn,
    userId: entry.userId,
    isOverride: entry.override,
    isTakenBack: takenBack.has(entry.id),
    what: describeFor(loaded, viewer, entry, caller.userId),
  }));
  return { scene: sceneFor(loaded, viewer), page, pages, lines, filter };
}
