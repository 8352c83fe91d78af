/** What every package's vitest.config.js starts from. */
export const base = {
  maxWorkers: "100%",
  // A worker loads each module once for all its files, so whatever a test replaces is put back after it.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  // Node reads these certificates at every start, which doubles the time of a short command.
  env: { NODE_EXTRA_CA_CERTS: "" },
  // This only catches hangs. Speed is the benchmark's business.
  testTimeout: 300_000,
};
