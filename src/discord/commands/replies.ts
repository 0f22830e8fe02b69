import { nextStep } from "../../render/next-step.ts";
import type { Post } from "../../render/post.ts";
import type { Scene } from "../../render/scene.ts";
import { bold } from "../../render/text.ts";
import { type Binder, reopen, sceneFor, viewerOf } from "../../service/binder.ts";
import type { Call } from "../command.ts";

export const sceneOfCaller = (binder: Binder, { caller }: Call): Scene =>
  sceneFor(binder, viewerOf(binder, caller.userId));

/** Says that something was done, and then what the caller can do next. */
export function done(stale: Binder, call: Call, ...lines: string[]): Post {
  const binder = reopen(stale);
  const { line, buttons } = nextStep(sceneOfCaller(binder, call), binder.game.voice);
  const where = call.caller.place ? "" : `${bold(binder.world.campaign.name)}: `;
  return { text: `✅ ${where}${[...lines, line].join("\n")}`, controls: [buttons] };
}
