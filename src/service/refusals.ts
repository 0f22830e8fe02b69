import { type Refuse, refuser } from "../engine/refusal.ts";
import type { ServiceRefusal } from "../render/refusals/service.ts";

export const refuse: Refuse<ServiceRefusal> = refuser("service");
