import { type Refuse, refuser } from "../../engine/refusal.ts";
import type { TimeRefusal } from "../../render/time/refusals.ts";

export const refuse: Refuse<TimeRefusal> = refuser("time");
