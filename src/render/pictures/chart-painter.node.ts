export { drawChart as default } from "./chart.ts";
