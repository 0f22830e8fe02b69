import { sameName } from "../../engine/names.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import { FACES_WITHDRAWN } from "../../render/referee/desk.ts";
import { enterFaces, facesOf } from "../../store/history.ts";
import { dropFaces } from "../../store/overrides.ts";
import { recordDeed } from "../act.ts";
import { type Binder, deskViewerOf } from "../binder.ts";
import { announce } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { bookmark, keepForUndo } from "./keep.ts";
import { asReferee } from "./referee.ts";

/** With no `faces`, it withdraws those that wait: a rewind brings a wrong face back, and is then the last override. */
export function changeFaces(binder: Binder, caller: Caller, roll: string, faces: number[]): void {
  const { service, id, world } = binder;
  const actor = asReferee(binder, caller);
  const mark = bookmark(binder);
  const old = facesOf(service.db, id);
  recordDeed(binder, actor, { kind: "dice", roll, faces });
  if (faces.length > 0) {
    enterFaces(service.db, id, roll, faces);
    const entered = facesOf(service.db, id).slice(old.length);
    keepForUndo(mark, binder, { faces: entered.map((face) => face.id) });
    announce(binder, ANNOUNCEMENTS.diceEntered());
    return;
  }
  const withdrawn = old.filter((face) => sameName(face.roll, roll) && !world.campaign.spentFaces.includes(face.id));
  // That a face has come up would tell a referee who plays that a rival made this roll.
  if (withdrawn.length === 0 && deskViewerOf(binder, caller).kind === "referee")
    refuseOverride({ kind: "no-faces", roll });
  const ids = withdrawn.map((face) => face.id);
  dropFaces(service.db, id, ids);
  keepForUndo(mark, binder, { withdrawn });
  announce(binder, FACES_WITHDRAWN);
}
