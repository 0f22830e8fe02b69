import type { WithPicture } from "../../../../render/pictures/painter.ts";
import { drawMap } from "./draw.ts";
import { drawGuide, type Guide } from "./guide.ts";
import type { MapScene } from "./scene.ts";

export default (subject: WithPicture<MapScene | Guide>): Promise<Buffer> =>
  "isGuide" in subject ? drawGuide(subject) : drawMap(subject);
