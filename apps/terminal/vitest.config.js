import { base } from "../../vitest.base.js";

export default {
  test: {
    ...base,
    // Screens write amounts in the reader's way.
    env: { ...base.env, LC_ALL: "C.UTF-8" },
    globalSetup: ["test/build.ts", "../../packages/relay/test/redis-server.ts"],
    setupFiles: ["test/data-folder.ts"],
  },
};
