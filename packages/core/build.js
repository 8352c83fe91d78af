import { bundle } from "@fairdraw/scripts/bundle";

await bundle({ entryPoints: ["src/index.ts"], outdir: "dist/node", platform: "node" });
await bundle({ entryPoints: ["src/index.ts"], outdir: "dist/browser", platform: "browser" });
