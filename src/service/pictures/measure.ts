import { createHash } from "node:crypto";
import { disableTypes, imageSize, types } from "image-size";
import type { StoredPicture } from "../../render/post.ts";

/** No kept picture has a longer side. */
export const LONGEST_SIDE = 2560;

const TAKEN: string[] = ["png", "jpg", "webp", "gif"];
disableTypes(types.filter((type) => !TAKEN.includes(type)));

/** From its header alone. `null` if it is of no kind that the bot takes. */
export function measure(bytes: Uint8Array): ReturnType<typeof imageSize> | null {
  try {
    return imageSize(bytes);
  } catch {
    return null;
  }
}

export const hashOfPicture = ({ width, height, jpeg }: StoredPicture): string =>
  createHash("sha256").update(`${width}x${height} `).update(jpeg).digest("hex");
