import { type OddsReport, oddsOf } from "../../combat/rules/views.ts";
import type { Result } from "../../engine/refusal.ts";
import type { OddsQuestion } from "./odds.ts";

export default ({ combat, order }: OddsQuestion): Result<OddsReport> => oddsOf(combat, order);
