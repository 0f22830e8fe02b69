export { keepDailyBackups as default } from "./automatic.ts";
