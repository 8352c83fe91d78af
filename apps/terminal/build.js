import { chmodSync } from "node:fs";
import { bundleCommand } from "../../scripts/bundle.js";

// Ink loads its developer tools only on request, and they are not installed.
await bundleCommand({ fairdraw: "src/main.ts" }, { external: ["react-devtools-core"], minify: true });
chmodSync("dist/fairdraw.js", 0o755);
