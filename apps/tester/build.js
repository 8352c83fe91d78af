import { bundleCommand } from "@fairdraw/scripts/bundle";

await bundleCommand({ "fairdraw-tester": "src/main.ts", "module-runner": "src/audit/module-runner.ts" });
