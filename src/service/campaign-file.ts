import { required } from "../engine/lists.ts";
import { PUBLIC } from "../engine/view.ts";
import type { CampaignFile, ReadyMade } from "../games/campaign-file.ts";
import type { Game } from "../games/game.ts";
import { refuse as refuseFile } from "../intake/campaign-file.ts";
import { act, asReferee } from "./act.ts";
import { deskViewerOf, type LoadedCampaign, requireReferee, viewFor } from "./loaded-campaign.ts";
import { isSame } from "./overrides/replay.ts";
import { refuse } from "./refusals.ts";
import type { Caller } from "./service.ts";

export const fileOf = ({ file, presenter }: Game): CampaignFile =>
  file ?? refuseFile({ kind: "takes-no-file", game: presenter.title });

export const readyMadeOf = (game: Game, id: string): ReadyMade =>
  fileOf(game).readyMade.find((each) => each.id === id) ?? refuse({ kind: "spent-button" });

export function tablesInForce(loaded: LoadedCampaign, caller: Caller): object {
  requireReferee(loaded, caller);
  return required(loaded.game.ruleset.options.tables, "tables").of(loaded.world.campaign);
}

/** Gives the game's own lines on what has changed, or `null` if the file says what is in force already. */
export function replaceFile(before: LoadedCampaign, caller: Caller, tables: object): string[] | null {
  const current = tablesInForce(before, caller);
  if (isSame(tables, current)) return null;
  const mayTell = before.world.campaign.turn > 0 && fileOf(before.game).mayDropSecret(current, tables);
  if (mayTell && deskViewerOf(before, caller).kind !== "referee") refuse({ kind: "must-peek" });
  const { loaded, events } = act(before, asReferee(before, caller), { kind: "tables", tables });
  const view = viewFor(loaded, PUBLIC);
  return events
    .flatMap(({ event, audience }) => (event.kind === "game" && audience === "public" ? [event.event] : []))
    .flatMap((event) => loaded.game.presenter.event(event, view, null))
    .flatMap(({ lines }) => lines);
}
