import { config } from "dotenv";
import { z } from "zod";
import { StartupError } from "../platform/startup-error.ts";

const blankIsUnset = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (typeof value === "string" ? value.trim() || undefined : value), schema);

const settingsSchema = z.object({
  DISCORD_TOKEN: blankIsUnset(z.string().optional()),
  DATABASE_PATH: blankIsUnset(z.string().default("data/sealed-orders.db")),
  DISCORD_API_URL: blankIsUnset(z.url({ protocol: /^https?$/ }).optional()),
  PORT: blankIsUnset(z.coerce.number().int().min(0).max(65_535).optional()),
});

export type Settings = z.infer<typeof settingsSchema>;

export function readSettings(): Settings {
  config({ quiet: true });
  const result = settingsSchema.safeParse(process.env);
  if (result.success) return result.data;
  const name = String(result.error.issues[0]?.path[0]);
  const wanted = name === "PORT" ? "a number from 0 to 65535" : "an address such as http://127.0.0.1:8080/api";
  throw new StartupError(`${name} must be ${wanted}: correct it in the environment or in .env.`);
}
