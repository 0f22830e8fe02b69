import type { PictureRefusal } from "../../service/pictures/refusals.ts";
import { figure } from "../text.ts";
import type { Wording } from "../wording.ts";

const SMALLER = "Save a smaller copy, or take a screenshot of it, and send that.";

export const PICTURE_REFUSALS: Wording<PictureRefusal> = {
  "not-a-picture": () =>
    "That is not a picture that I can read. Send a PNG, JPEG, WebP or GIF; a screenshot of it will do.",
  "picture-too-large": ({ megabytes }) => `That picture is over ${megabytes} MB. ${SMALLER}`,
  "too-many-pixels": ({ width, height, megapixels }) =>
    `That picture is ${figure(width)} by ${figure(height)} pixels, and I take up to ${megapixels} megapixels. ${SMALLER}`,
  "picture-damaged": () => "That picture is damaged, and I cannot open it. Save it again, and send the new copy.",
  "picture-too-heavy": () => `Opening that picture took more time or memory than I allow. ${SMALLER}`,
  "pictures-full": ({ megabytes }) =>
    `This campaign has used its ${megabytes} MB for pictures. Post this one in the channel instead.`,
  "picture-needs-file": () =>
    "A picture goes with your own `file`. Attach both, or open a ready-made campaign first and add the picture with `/ref tables picture:`.",
  "takes-no-picture": ({ game }) => `${game} draws its own map. Send the command again without \`picture\`.`,
};
