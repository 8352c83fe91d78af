import { base } from "../../vitest.base.js";

export default { test: { ...base, globalSetup: ["test/redis-server.ts"], expect: { poll: { timeout: 30_000 } } } };
