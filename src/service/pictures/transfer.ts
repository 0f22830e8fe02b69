import { z } from "zod";
import { type PictureRow, pictureSizes, pictureWith, savePicture } from "../../store/pictures.ts";
import { MOST_UPLOAD_BYTES } from "../data/envelope.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import { hashOfPicture, LONGEST_SIDE, measure } from "./measure.ts";

const side = z.int().positive();

/** A picture in an export, with its JPEG as base64. */
const filedSchema = z.object({ hash: z.string(), width: side, height: side, jpeg: z.string() });
export type FiledPicture = z.infer<typeof filedSchema>;

export const unfiled = (filed: FiledPicture): PictureRow => ({ ...filed, jpeg: Buffer.from(filed.jpeg, "base64") });

/** It must be what `readPicture` could have made, as it is later decoded with no further check. */
export const filedPictureSchema = filedSchema.refine((filed) => {
  const picture = unfiled(filed);
  const size = measure(picture.jpeg);
  return (
    size?.type === "jpg" && Math.max(size.width, size.height) <= LONGEST_SIDE && hashOfPicture(picture) === filed.hash
  );
});

/** As many as an export could hold: first those that the present state names, and then the newest. */
export function picturesToExport({ service, id, world }: LoadedCampaign): FiledPicture[] {
  const sizes = pictureSizes(service.db, id);
  const state = sizes.length > 0 ? JSON.stringify(world) : "";
  const named = new Set(sizes.filter(({ hash }) => state.includes(hash)));
  let room = MOST_UPLOAD_BYTES;
  return [...new Set([...named, ...sizes])].flatMap(({ hash, bytes }) => {
    room -= bytes;
    const picture = room >= 0 ? pictureWith(service.db, hash) : undefined;
    return picture ? [{ ...picture, jpeg: picture.jpeg.toString("base64") }] : [];
  });
}

export function importPictures({ db }: Service, campaignId: number, pictures: readonly FiledPicture[]): void {
  for (const picture of pictures.toReversed()) savePicture(db, campaignId, unfiled(picture));
}
