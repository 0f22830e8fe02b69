import { setImmediate, setTimeout } from "node:timers/promises";

const LONG_STEP_MS = 50;

/**
 * Gives what to await between the steps of long work on the bot's own thread. After a long step it leaves more than one
 * round of the event loop, as answering a request takes several.
 */
export function pauses(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    await (performance.now() - since > LONG_STEP_MS ? setTimeout(LONG_STEP_MS) : setImmediate());
    since = performance.now();
  };
}
