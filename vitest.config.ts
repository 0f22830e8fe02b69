import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { COMPILED } from "./tests/support/build.ts";

// Tests run much code a few times each, so V8's compiler and collector threads would cost more than they save.
const CALM_V8 = [
  "--single-threaded-gc",
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=400000"] : []),
];

const LONG = /tests\/(secrecy\/soak|outages\/(faults|process)|cases)\.test\.ts$/;

/** In a fresh checkout Vitest goes by a file's size, and so would leave these to one worker at the end. */
class LongFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => LONG.test(b.moduleId) - LONG.test(a.moduleId));
  }
}

export default defineConfig({
  // Tests get `src/` ready compiled, so they can spy on an object but cannot mock a module.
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
    execArgv: CALM_V8,
    restoreMocks: true,
    unstubEnvs: true,
    experimental: { fsModuleCache: true, fsModuleCachePath: ".vitest/tests" },
    // Most tests wait on the client, a worker or a child process, so two pay even on two cores.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    sequence: { sequencer: LongFirst },
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
