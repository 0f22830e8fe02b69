import { painterIn } from "../../../../render/pictures/painter.ts";
import type { Picture } from "../../../../render/post.ts";
import { clip } from "../../../../render/text.ts";
import type { MissionsView } from "../../rules/types.ts";
import { missionTitle } from "../words.ts";
import { stageOf } from "./draw.ts";
import { tokensOf } from "./tokens.ts";

const MOST_ALT = 1024;

const painted = painterIn<MissionsView>("mission-painter.js");

/** It shows no sealed order, so every viewer gets the same picture. */
export function missionMap(view: MissionsView): Picture {
  const tokens = tokensOf(view).map(({ name, box }) => `${name} in ${box}`);
  const alt = `${missionTitle(view.game)}. ${stageOf(view)}. A 6 by 6 map with the planet in 1-1. ${tokens.join(", ")}`;
  return { name: "map.png", alt: clip(alt, MOST_ALT), ...painted(view) };
}
