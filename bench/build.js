import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";

// From dist/programs.
const LIBRARY = "../../../packages/library/dist/node/index.js";

rmSync("dist", { recursive: true, force: true });
// The harness, and those parts of core that only the apps use, which are bundled here as they are there.
await build({
  entryPoints: ["cases/main", "stopwatch", "rooms", "stocks"].map((name) => `src/${name}.ts`),
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2023",
  platform: "node",
});

// What is timed only loses its types. A bundler turns each top-level `const` into a `var`, which slows a contender.
mkdirSync("dist/programs");
for (const file of readdirSync("src/programs")) {
  const { code } = await transform(readFileSync(`src/programs/${file}`, "utf8"), { loader: "ts" });
  const linked = code.replaceAll('"fairdraw"', `"${LIBRARY}"`).replaceAll('.ts"', '.js"');
  writeFileSync(`dist/programs/${file.replace(/ts$/, "js")}`, linked);
}
