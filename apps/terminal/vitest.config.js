import { defineConfig } from "vitest/config";

export default defineConfig({
  // The time limit only catches hangs. Speed is the benchmark's business.
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    globalSetup: ["test/build.ts"],
    setupFiles: ["test/data-folder.ts"],
    testTimeout: 120_000,
  },
});
