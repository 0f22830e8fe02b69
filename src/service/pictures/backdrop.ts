import type { Game } from "../../games/game.ts";
import { act, asReferee } from "../act.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import type { Caller } from "../service.ts";
import { refuse } from "./refusals.ts";
import { keepPicture, type PictureRow, readPicture } from "./upload.ts";

function requireTakesPicture({ ruleset, presenter }: Game): void {
  if (!ruleset.options.setBackdrop) refuse({ kind: "takes-no-picture", game: presenter.title });
}

/** The slow half, which changes nothing. */
export function readBackdrop(game: Game, bytes: Buffer): Promise<PictureRow> {
  requireTakesPicture(game);
  return readPicture(bytes);
}

/** Puts a picture under the campaign's map, or with `null` takes it away. */
export function setBackdrop(loaded: LoadedCampaign, caller: Caller, picture: PictureRow | null): LoadedCampaign {
  const referee = asReferee(loaded, caller);
  requireTakesPicture(loaded.game);
  return act(loaded, referee, { kind: "backdrop", hash: picture && keepPicture(loaded, picture) }).loaded;
}
