export { countOdds as default } from "../engine/fought/odds.ts";
