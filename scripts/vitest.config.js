import { defineConfig } from "vitest/config";

// The time limit only catches hangs. Speed is the benchmark's business.
export default defineConfig({ test: { testTimeout: 300_000 } });
