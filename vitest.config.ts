import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";
import { COMPILED } from "./tests/support/build.ts";

export default defineConfig({
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(.*)\.ts$/, replacement: `${COMPILED}/$1.js` }] },
  test: {
    include: ["tests/**/*.test.ts"],
    // Workers, the practice page and the command line run from dist/.
    globalSetup: ["tests/support/build.ts"],
    setupFiles: ["tests/support/set-up.ts"],
    server: { deps: { external: [/\.vitest\/src\//] } },
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, `${import.meta.dirname}/src/**`],
    // Each worker loads the bot once, so a test must leave shared modules as it found them.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    experimental: { fsModuleCache: true, fsModuleCachePath: ".vitest/tests" },
    // Most tests wait on the client, a worker or a child process, so two pay even on two cores.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
