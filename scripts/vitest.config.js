import { base } from "../vitest.base.js";

// Installing needs the network, and so its certificates.
export default (/** @type {{ mode: string }} */ { mode }) => ({
  test: mode === "install" ? { ...base, env: {} } : base,
});
