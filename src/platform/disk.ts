/** The code of a system or SQLite error, which a library may have wrapped in its own. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}

/** SQLite has its own code for a shared-memory file that cannot grow, which is the first that it meets at a start. */
export const isDiskFull = (error: unknown): boolean =>
  ["SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "ENOSPC", "EDQUOT"].includes(codeOf(error));
