import { sum } from "../../engine/lists.ts";
import { isPastCap, workerIn } from "../../platform/thread.ts";
import type { StoredPicture } from "../../render/post.ts";
import { type PictureRow, pictureSizes, savePicture } from "../../store/pictures.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { hashOfPicture, LONGEST_SIDE, measure } from "./measure.ts";
import type { PictureJob } from "./picture-reader.node.ts";
import { refuse } from "./refusals.ts";

export type { PictureRow };

const MB = 2 ** 20;
export const MOST_PICTURE_BYTES = 20 * MB;
/** A phone's "50 megapixels" are a little more than that. */
const MOST_MEGAPIXELS = 52;
const MOST_CAMPAIGN_BYTES = 100 * MB;

const shrink = workerIn<PictureJob, StoredPicture | null>("picture-reader.js", { megabytes: 64, milliseconds: 30_000 });

/** The slow half, which changes nothing: makes an upload into a small upright JPEG. `keepPicture` stores it. */
export async function readPicture(bytes: Buffer, longestSide = LONGEST_SIDE): Promise<PictureRow> {
  if (bytes.length > MOST_PICTURE_BYTES) refuse({ kind: "picture-too-large", megabytes: MOST_PICTURE_BYTES / MB });
  const { width, height } = measure(bytes) ?? refuse({ kind: "not-a-picture" });
  if (width * height > MOST_MEGAPIXELS * 1e6)
    refuse({ kind: "too-many-pixels", width, height, megapixels: MOST_MEGAPIXELS });
  const picture = await shrink({ bytes, longestSide: Math.min(longestSide, LONGEST_SIDE) }).catch((error: unknown) =>
    isPastCap(error) ? refuse({ kind: "picture-too-heavy" }) : Promise.reject(error),
  );
  if (!picture) refuse({ kind: "picture-damaged" });
  return { ...picture, jpeg: Buffer.from(picture.jpeg), hash: hashOfPicture(picture) };
}

/** Gives the hash by which a state or a notice names it. */
export function keepPicture({ service, id }: Pick<LoadedCampaign, "service" | "id">, picture: PictureRow): string {
  const others = pictureSizes(service.db, id).filter(({ hash }) => hash !== picture.hash);
  if (sum(others.map(({ bytes }) => bytes)) + picture.jpeg.length > MOST_CAMPAIGN_BYTES)
    refuse({ kind: "pictures-full", megabytes: MOST_CAMPAIGN_BYTES / MB });
  savePicture(service.db, id, picture);
  return picture.hash;
}
