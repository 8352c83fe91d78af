import { chmodSync } from "node:fs";
import { join } from "node:path";
import { copyFonts } from "@fairdraw/print/copy-fonts";
import { bundleCommand } from "@fairdraw/scripts/bundle";

/**
 * In Node, fontkit's Unicode tables are read from a file in node_modules. Their form for browsers is part of the code.
 * @type {import("esbuild").Plugin}
 */
const inlineUnicodeTables = {
  name: "inline-unicode-tables",
  setup(builder) {
    builder.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, "binaryTrie.browser.js"),
    }));
  },
};

await bundleCommand(
  { fairdraw: "src/main.ts", "odds-worker": "src/poker/odds-worker.ts" },
  // Ink loads its developer tools only on request, and they are not installed.
  { external: ["react-devtools-core"], minify: true, plugins: [inlineUnicodeTables] },
);
chmodSync("dist/fairdraw.js", 0o755);
copyFonts("dist/fonts");
