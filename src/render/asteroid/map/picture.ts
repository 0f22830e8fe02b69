import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import { painterIn } from "../../pictures/painter.ts";
import type { Picture } from "../../post.ts";
import { altText } from "./alt.ts";
import { drawMap } from "./draw.ts";
import { sceneOf } from "./scene.ts";

const painted = painterIn("map-painter.js", drawMap);

/** The system as one viewer knows it. The same view always gives the same bytes. */
export const ringMap = (view: AsteroidView): Picture => ({
  name: "map.png",
  alt: altText(view, sceneOf(view)),
  ...painted(view),
});
