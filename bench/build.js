import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

// Relative to dist/cases and dist/programs.
const LIBRARY = "../../../packages/core/dist/node/index.js";

/** `fairdraw` is the built library, as users get it. Peers load as they were published. Only the workspace's source is bundled. */
const whatStaysOutside = {
  name: "what-stays-outside",
  setup(builder) {
    builder.onResolve({ filter: /^fairdraw$/ }, () => ({ path: LIBRARY, external: true }));
    builder.onResolve({ filter: /^[^.#]/ }, ({ path, importer }) => {
      const isPeer = /[\\/]bench[\\/]src[\\/]/.test(importer) && !path.startsWith("@fairdraw/");
      return isPeer ? { path, external: true } : undefined;
    });
  },
};

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: readdirSync("src", { recursive: true })
    .filter((file) => /^(main|(cases|programs)[\\/].*)\.ts$/.test(file))
    .map((file) => `./src/${file}`),
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  plugins: [whatStaysOutside],
  banner: {
    js: `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);`,
  },
});
