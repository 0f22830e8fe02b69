import { setImmediate, setTimeout } from "node:timers/promises";

const LONG_STEP_MS = 50;
const LONGEST_PAUSE_MS = 250;

/**
 * Gives what to await between the steps of long work on the bot's own thread. After a long step it rests for about
 * as long, since answering a request takes several rounds of the event loop.
 */
export function pauses(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    const took = performance.now() - since;
    await (took > LONG_STEP_MS ? setTimeout(Math.min(took, LONGEST_PAUSE_MS)) : setImmediate());
    since = performance.now();
  };
}
