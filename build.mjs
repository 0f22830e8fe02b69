import { readdirSync, rmSync } from "node:fs";
import { basename } from "node:path";

// npm runs this without the development packages on `--omit=dev`, and on a global install from a git URL.
const { build } = await import("esbuild").catch((error) => {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  console.error(
    "Sealed Orders cannot be built without esbuild. In a checkout, run: npm ci --include=dev\n" +
      "To install it globally from git, run: npm pack git+URL && npm install -g ./sealed-orders-*.tgz",
  );
  process.exit(1);
});

const sources = readdirSync("src", { recursive: true }).map((file) => `src/${file.replaceAll("\\", "/")}`);

/** `src/**\/NAME.KIND.ts` is built as `dist/NAME.js`. */
const entries = (kind) =>
  sources
    .filter((file) => file.endsWith(`.${kind}.ts`))
    .map((file) => ({ in: file, out: basename(file, `.${kind}.ts`) }));

const shared = { bundle: true, format: "esm", outdir: "dist", metafile: true, logLevel: "warning" };

const results = await Promise.all([
  build({ ...shared, entryPoints: entries("node"), platform: "node", target: "node20", packages: "external" }),
  build({ ...shared, entryPoints: entries("browser"), platform: "browser", target: "es2022", minify: true }),
]);

// What an earlier version built would otherwise be packed.
const built = results.flatMap(({ metafile }) => Object.keys(metafile.outputs));
for (const file of readdirSync("dist"))
  if (!built.includes(`dist/${file}`)) rmSync(`dist/${file}`, { recursive: true });
