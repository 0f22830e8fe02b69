import type { Cause } from "./notice.ts";

/** The codes under which a notice is parked. They are Discord's, but for these two. */
export const UNMADE = 0;
export const SERVER_ERROR = 500;

export const DMS_CLOSED = 50007;
export const DMS_STOPPED = 20026;
export const NO_SHARED_SERVER = 50278;

const CAUSES = new Map<number, Cause>([
  [10003, "channel-gone"],
  [50001, "no-permission"],
  [50013, "no-permission"],
  // An archived thread, and a locked one.
  [50083, "no-permission"],
  [160005, "no-permission"],
  [NO_SHARED_SERVER, "no-permission"],
  [SERVER_ERROR, "server-error"],
  [DMS_CLOSED, "dms-closed"],
  [DMS_STOPPED, "dms-stopped"],
  [20009, "filtered"],
  [200000, "filtered"],
  [200001, "filtered"],
  [240000, "filtered"],
]);

export const causeOf = (code: number): Cause => CAUSES.get(code) ?? "refused";

const codesOf = (...causes: Cause[]): number[] => [...CAUSES.keys()].filter((code) => causes.includes(causeOf(code)));

/** Refusals that can be put right with no word to the bot, and so are tried again every hour. */
export const MENDABLE = codesOf("channel-gone", "no-permission", "server-error");

/** These are tried again only when their user acts or has new mail, as every refusal counts toward a ban. */
export const NO_DMS = codesOf("dms-closed", "dms-stopped");
