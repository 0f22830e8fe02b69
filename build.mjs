import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const sources = readdirSync("src", { recursive: true }).map((file) => `src/${file.replaceAll("\\", "/")}`);

/** `src/**\/NAME.KIND.ts` is built as `dist/NAME.js`. */
const entries = (kind) =>
  sources
    .filter((file) => file.endsWith(`.${kind}.ts`))
    .map((file) => ({ in: file, out: basename(file, `.${kind}.ts`) }));

const shared = { bundle: true, format: "esm", outdir: "dist", logLevel: "warning" };

await Promise.all([
  build({ ...shared, entryPoints: entries("node"), platform: "node", target: "node20", packages: "external" }),
  build({ ...shared, entryPoints: entries("browser"), platform: "browser", target: "es2022", minify: true }),
]);
