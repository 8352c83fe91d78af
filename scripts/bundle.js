import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { licencesOfFiles } from "./licences.js";

/** @type {{ version: string }} */
const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

// Bundled CommonJS packages call `require` for Node's own modules.
const REQUIRE = `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);`;

/**
 * Bundles source with all its dependencies, so that the published package has none. Lazy imports
 * become files of their own, which keeps start-up short.
 * @param {import("esbuild").BuildOptions & { outdir: string }} options
 */
async function bundle(options) {
  rmSync(options.outdir, { recursive: true, force: true });
  const { metafile } = await build({
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2023",
    platform: "node",
    chunkNames: "chunks/[name]-[hash]",
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  writeFileSync(join(options.outdir, "THIRD-PARTY-LICENSES.txt"), licencesOfFiles(Object.keys(metafile.inputs)));
}

/**
 * Bundles a command-line program into `dist`.
 * @param {Record<string, string>} entryPoints Source files by the name of their bundle.
 * @param {import("esbuild").BuildOptions} [options]
 */
export function bundleCommand(entryPoints, options = {}) {
  return bundle({
    entryPoints,
    outdir: "dist",
    banner: { js: REQUIRE },
    define: {
      "process.env.NODE_ENV": '"production"',
      FAIRDRAW_VERSION: JSON.stringify(version),
    },
    ...options,
  });
}
