import { readFile } from "node:fs/promises";
import type { Ajv2020 } from "ajv/dist/2020.js";
import { demand } from "./errors.ts";

interface Spec {
  paths: Record<string, Record<string, { requestBody?: unknown } | undefined> | undefined>;
}
const loaded = new Map<string, Promise<{ ajv: Ajv2020; spec: Spec }>>();

async function load(file: string): Promise<{ ajv: Ajv2020; spec: Spec }> {
  // A development dependency: named in a variable so that the bundler leaves it out.
  const library = "ajv/dist/2020.js";
  const { Ajv2020 }: typeof import("ajv/dist/2020.js") = await import(library);
  // The file types this bit set as an integer, while the documentation and every client use a string.
  const spec: Spec = JSON.parse(await readFile(file, "utf8"), (key, value) =>
    key === "default_member_permissions" ? { type: ["string", "null"] } : value,
  );
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  return { ajv: ajv.addSchema(spec, "discord"), spec };
}

/** Checks a body against Discord's OpenAPI file, if DISCORD_OPENAPI_FILE names it. */
export async function checkAgainstOpenApi(method: string, route: string, body: unknown): Promise<void> {
  const file = process.env.DISCORD_OPENAPI_FILE;
  if (!file) return;
  const loading = loaded.get(file) ?? load(file);
  loaded.set(file, loading);
  const { ajv, spec } = await loading;
  const verb = method.toLowerCase();
  if (!spec.paths[route]?.[verb]?.requestBody) return;
  const path = encodeURIComponent(route.replaceAll("/", "~1"));
  const valid = ajv.validate(`discord#/paths/${path}/${verb}/requestBody/content/application~1json/schema`, body);
  demand(valid, valid ? "" : `OpenAPI: ${ajv.errorsText(ajv.errors).slice(0, 1000)}`);
}
