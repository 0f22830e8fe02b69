import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Workers, the practice page and the command line run from dist/.
    globalSetup: ["tests/support/build.ts"],
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
