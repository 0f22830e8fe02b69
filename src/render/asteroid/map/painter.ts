import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import { painterIn } from "../../painter.ts";

export const paint = painterIn<AsteroidView>("map-painter.js");
