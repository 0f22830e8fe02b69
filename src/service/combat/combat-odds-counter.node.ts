import { oddsOf } from "../../rules/combat/views.ts";
import { workAsThread } from "../../thread.ts";
import type { OddsQuestion } from "./odds.ts";

workAsThread(async ({ combat, order }: OddsQuestion) => oddsOf(combat, order));
