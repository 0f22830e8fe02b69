import { type Refuse, refuser } from "../engine/refusal.ts";
import type { ServiceRefusal } from "../render/service-refusals.ts";

export const refuse: Refuse<ServiceRefusal> = refuser("service");
