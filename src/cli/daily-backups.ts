import { workerIn } from "../platform/thread.ts";
import { IN_MEMORY } from "../store/database.ts";

const EVERY_MS = 60 * 60_000;

const keepDailyBackups = workerIn<{ path: string; now: number }, void>("backup-worker.js", { milliseconds: EVERY_MS });

/** Sees to the backups now and every hour, on a thread of its own, for as long as the process lives. */
export function startDailyBackups(path: string): void {
  if (path === IN_MEMORY) return;
  const check = (): void => {
    keepDailyBackups({ path, now: Date.now() })
      // A sentence for the host, as the `backup` command gives it. Nothing of a campaign is read on that thread.
      .catch(({ message }: Error) => console.error(`The daily backup is tried again in an hour. ${message}`))
      .finally(() => setTimeout(check, EVERY_MS).unref());
  };
  check();
}
