import { oddsOf } from "../../combat/rules/views.ts";
import { workAsThread } from "../../platform/thread.ts";
import type { OddsQuestion } from "./odds.ts";

workAsThread(async ({ combat, order }: OddsQuestion) => oddsOf(combat, order));
