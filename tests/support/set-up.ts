import { lingering } from "../../src/platform/lingering.ts";
import { IS_BULK } from "./runs.ts";

// A start costs far more than most answers. The bulk run starts them afresh, as the bot does.
if (!IS_BULK) lingering.ms = 60 * 60_000;
