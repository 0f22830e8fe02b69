export { drawMap as default } from "./draw.ts";
