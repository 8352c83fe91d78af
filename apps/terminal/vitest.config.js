import { base } from "../../vitest.base.js";

export default {
  test: {
    ...base,
    globalSetup: ["test/build.ts", "../../packages/relay/test/redis-server.ts"],
    setupFiles: ["test/data-folder.ts"],
  },
};
