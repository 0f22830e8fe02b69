import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { z } from "zod";
import { StartupError } from "../platform/startup-error.ts";
import { decodeText } from "../platform/text.ts";

export const ENV_FILE = ".env";

const blankIsUnset = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (typeof value === "string" ? value.trim() || undefined : value), schema);

const settingsSchema = z.object({
  DISCORD_TOKEN: blankIsUnset(z.string().optional()),
  DATABASE_PATH: blankIsUnset(z.string().default("data/sealed-orders.db")),
  BACKUPS: blankIsUnset(
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(["on", "off"]))
      .default("on"),
  ),
  DISCORD_API_URL: blankIsUnset(z.url({ protocol: /^https?$/ }).optional()),
  PORT: blankIsUnset(z.coerce.number().int().min(0).max(65_535).optional()),
});

export type Settings = z.infer<typeof settingsSchema>;

/** PowerShell 5 writes it as UTF-16, and Notepad may put a byte-order mark first. */
export function readEnvFile(): string | undefined {
  try {
    return decodeText(readFileSync(ENV_FILE));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder of that name is somebody's Python environment.
    if (code === "ENOENT" || code === "EISDIR") return undefined;
    throw new StartupError(`${ENV_FILE} cannot be read (${code}): let this user read it, or start in another folder.`);
  }
}

/** Why a token that the host has written down was not found, where the folder shows that. */
export function misplacedToken(): string | undefined {
  if (existsSync(`${ENV_FILE}.txt`)) return `${ENV_FILE}.txt is not read: rename it to ${ENV_FILE}.`;
  const text = readEnvFile() ?? "";
  if (!parse(text).DISCORD_TOKEN && /^[^#\n]*[\w-]{20}\.[\w-]{5,8}\.[\w-]{20}/m.test(text))
    return `${ENV_FILE} holds a token, but its line must begin with DISCORD_TOKEN=.`;
  return undefined;
}

export function readSettings(): Settings {
  const result = settingsSchema.safeParse({ ...parse(readEnvFile() ?? ""), ...process.env });
  if (result.success) return result.data;
  const name = String(result.error.issues[0]?.path[0]);
  if (name === "BACKUPS")
    throw new StartupError("BACKUPS must be on or off: correct it in the environment or in .env.");
  const wanted = name === "PORT" ? "a number from 0 to 65535" : "an address such as http://127.0.0.1:8080/api";
  throw new StartupError(`${name} must be ${wanted}: correct it in the environment or in .env.`);
}
