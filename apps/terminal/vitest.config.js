import { base } from "../../vitest.base.js";

export default { test: { ...base, globalSetup: ["test/build.ts"], setupFiles: ["test/data-folder.ts"] } };
