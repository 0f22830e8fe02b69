import { DateTime } from "luxon";
import { END_DATE, houseRuleNamed, ruleValue } from "../../engine/house-rules.ts";
import { isNone } from "../../engine/values.ts";
import { parseWhen } from "../../intake/time/when.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { refuse } from "./refusals.ts";

const FORMAT = "yyyy-MM-dd HH:mm 'UTC'";

/** A house rule's value as the rules core can take it: an end date needs the clock to be read. */
export function readRuleValue({ game, service }: LoadedCampaign, name: string, text: string): string {
  if (houseRuleNamed(game.ruleset, name) !== END_DATE) return text;
  const now = service.now();
  const when = isNone(text) ? undefined : parseWhen(text, now);
  if (!when || when.kind === "off") return END_DATE.fallback;
  if (when.kind === "weekly") refuse({ kind: "needs-one-date" });
  return DateTime.fromMillis(when.kind === "once" ? when.at : now + when.ms, { zone: "utc" }).toFormat(FORMAT);
}

/** Until it has passed. */
export function endDateOf({ world: { campaign } }: LoadedCampaign): number | undefined {
  const text = ruleValue(campaign, END_DATE);
  if (text === END_DATE.fallback || campaign.endDateTurn !== undefined) return undefined;
  return DateTime.fromFormat(text, FORMAT, { zone: "utc" }).toMillis() || undefined;
}
