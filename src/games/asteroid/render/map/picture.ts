import { painterIn } from "../../../../render/pictures/painter.ts";
import type { Picture } from "../../../../render/post.ts";
import type { AsteroidView } from "../../rules/types.ts";
import { altText } from "./alt.ts";
import { sceneOf } from "./contents.ts";

const painted = painterIn<AsteroidView>("map-painter.js");

/** The system as one viewer knows it. The same view always gives the same bytes. */
export const ringMap = (view: AsteroidView): Picture => ({
  name: "map.png",
  alt: altText(view, sceneOf(view)),
  ...painted(view),
});
