import { sameName } from "../../engine/names.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import { FACES_WITHDRAWN } from "../../render/referee/desk.ts";
import { enterFaces, facesOf } from "../../store/history.ts";
import { dropFaces } from "../../store/overrides.ts";
import { asReferee, recordAction } from "../act.ts";
import { deskViewerOf, type LoadedCampaign } from "../loaded-campaign.ts";
import { announce } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { bookmark, saveForUndo } from "./undo-steps.ts";

/** With no `faces`, it withdraws those that wait: a rewind brings a wrong face back, and is then the last override. */
export function changeFaces(loaded: LoadedCampaign, caller: Caller, roll: string, faces: number[]): void {
  const { service, id, world } = loaded;
  const actor = asReferee(loaded, caller);
  const mark = bookmark(loaded);
  const old = facesOf(service.db, id);
  recordAction(loaded, actor, { kind: "dice", roll, faces });
  if (faces.length > 0) {
    enterFaces(service.db, id, roll, faces);
    const entered = facesOf(service.db, id).slice(old.length);
    saveForUndo(mark, loaded, { faces: entered.map((face) => face.id) });
    announce(loaded, ANNOUNCEMENTS.diceEntered());
    return;
  }
  const withdrawn = old.filter((face) => sameName(face.roll, roll) && !world.campaign.spentFaces.includes(face.id));
  // That a face has come up would tell a referee who plays that a rival made this roll.
  if (withdrawn.length === 0 && deskViewerOf(loaded, caller).kind === "referee")
    refuseOverride({ kind: "no-faces", roll });
  const ids = withdrawn.map((face) => face.id);
  dropFaces(service.db, id, ids);
  saveForUndo(mark, loaded, { withdrawn });
  announce(loaded, FACES_WITHDRAWN);
}
