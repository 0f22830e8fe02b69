import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import type { Picture } from "../../post.ts";
import { altText } from "./alt.ts";
import { drawMap } from "./draw.ts";
import { paint } from "./painter.ts";
import { sceneOf } from "./scene.ts";

/** The system as one viewer knows it. The same view always gives the same bytes. */
export function ringMap(view: AsteroidView): Picture {
  return {
    name: "map.png",
    alt: altText(view, sceneOf(view)),
    // Without its thread a map is late, not lost; and a fault in the drawing is thrown again here, with its stack.
    draw: () => paint(view).catch(() => drawMap(view)),
  };
}
