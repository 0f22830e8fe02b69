import { painterIn } from "../../../../render/pictures/painter.ts";
import type { Picture } from "../../../../render/post.ts";
import { clip, count } from "../../../../render/text.ts";
import { hexAt } from "../../rules/hex.ts";
import type { WingView } from "../../rules/types.ts";
import { type Frame, type MapScene, sceneOf, theatreOf, WHOLE } from "./scene.ts";

const painted = painterIn<MapScene>("hex-painter.js");

const LONGEST_ALT = 1000;
/** The channel knows nothing of the map, so its picture is the score alone. */
const NO_BOARD: Frame = { left: 1, top: 1, columns: 0, rows: 0 };

function altText({ stage, frame, sites, stacks, houses }: MapScene): string {
  const score = houses.map(({ name, vp }) => `${name} ${vp} VP`).join(", ");
  if (frame.rows === 0) return clip(`${stage}. ${score}.`, LONGEST_ALT);
  const corners = [hexAt(frame.left, frame.top), hexAt(frame.left + frame.columns - 1, frame.top + frame.rows - 1)];
  const forces = stacks.map(({ hex, house, ships, posts, seen }) => {
    const what = ships > 0 ? count(ships, "ship") : count(posts, "installation");
    return `${houses[house]?.name}: ${what} in ${hex}${seen === null ? "" : ` on turn ${seen}`}.`;
  });
  const known = count(sites.length, "known system or terrain", "known systems and terrain");
  return clip([`${stage}. Hex map from ${corners.join(" to ")}, with ${known}.`, ...forces].join(" "), LONGEST_ALT);
}

export function hexMap(view: WingView, frame: Frame): Picture {
  const scene = sceneOf(view, frame);
  return { name: "map.png", alt: altText(scene), ...painted(scene) };
}

/** What goes with a report: for a house, the part of the map that its ships are in. */
export function reportFrame({ viewer, turn, phase, game }: WingView): Frame {
  const [own] = game.wings;
  if (viewer.kind === "public") return turn > 1 || phase !== "orders" ? NO_BOARD : WHOLE;
  return viewer.kind === "seat" && own ? theatreOf(own) : WHOLE;
}

export const reportMap = (view: WingView): Picture => hexMap(view, reportFrame(view));
