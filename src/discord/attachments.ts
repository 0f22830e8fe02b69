import { MAX_FILE_BYTES } from "../intake/table/read.ts";
import { refuse } from "../service/refusals.ts";
import type { Upload } from "./command.ts";

const DISCORD_CDN = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT_MS = 20_000;

export interface Attached {
  name: string;
  url: string;
  size: number;
}

/** Fetched at once, as the address expires. Never from anywhere but Discord, or the API's own origin. */
export async function download(
  { name, url, size }: Attached,
  apiUrl: string,
  mostBytes = MAX_FILE_BYTES,
): Promise<Upload> {
  const tooLarge = (): never => refuse({ kind: "file-too-large", megabytes: Math.round(mostBytes / 2 ** 20) });
  if (size > mostBytes) tooLarge();
  if (![...DISCORD_CDN, new URL(apiUrl).origin].includes(new URL(url).origin)) refuse({ kind: "download-failed" });
  const bytes = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(async (response) => (response.ok ? Buffer.from(await response.arrayBuffer()) : undefined))
    .catch(() => undefined);
  if (!bytes) refuse({ kind: "download-failed" });
  return bytes.length > mostBytes ? tooLarge() : { name, bytes };
}
