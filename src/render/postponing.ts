import type { EngineEvent } from "../engine/events.ts";
import { names } from "./text.ts";

type Told<Kind> = Extract<EngineEvent, { kind: Kind }>;

export const postponedLine = ({ number, houses, until }: Told<"postponed">): string =>
  `⏸️ Battle ${number} (${names(houses)}) is postponed, and its ships stay where they are. Turn ${until} will not close without it.`;

export const postponedDueLine = ({ number, houses, why }: Told<"postponed-due">): string =>
  why === "time"
    ? `⚔️ Battle ${number} (${names(houses)}) has waited as long as it may. The turn closes when it is settled.`
    : `⚔️ This turn would end the campaign, so it waits for battle ${number} (${names(houses)}).`;

/** The heading of such ships in a receipt. */
export const HELD = "Held for a postponed battle";
