import { chmodSync, cpSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundleCommand } from "@fairdraw/scripts/bundle";

const fromPrint = createRequire(new URL("../../packages/print/", import.meta.url));
const FONTS = dirname(fromPrint.resolve("@expo-google-fonts/noto-sans/package.json"));
const EMOJI = dirname(fromPrint.resolve("twemoji-colr-font/package.json"));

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
cpSync(join(FONTS, "700Bold/NotoSans_700Bold.ttf"), "dist/fonts/NotoSans-Bold.ttf");
cpSync(join(FONTS, "LICENSE_FONT"), "dist/fonts/OFL.txt");
cpSync(join(EMOJI, "twemoji.woff2"), "dist/fonts/Twemoji.woff2");
cpSync(join(EMOJI, "LICENSE"), "dist/fonts/Twemoji-LICENSE.txt");
