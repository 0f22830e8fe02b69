import { backUp } from "../store/backups/copy.ts";
import { readSettings } from "./settings.ts";

export function backup(file: string): void {
  const { DATABASE_PATH } = readSettings();
  backUp(DATABASE_PATH, file);
  console.log(`${DATABASE_PATH} is copied to ${file}. It holds every campaign's secrets, so keep it private.`);
}
