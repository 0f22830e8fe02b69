import { type Refuse, refuser } from "../../engine/refusal.ts";
import type { DataRefusal } from "../../render/data/refusals.ts";

export const refuse: Refuse<DataRefusal> = refuser("data");
