// Builds the published library: as ES modules for Node and for browsers, as CommonJS, and its types.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { copyFonts } from "@fairdraw/print/copy-fonts";
import { inlineUnicodeTables, writeLicences } from "@fairdraw/scripts/bundle";
import { rolldown } from "rolldown";

const EVERYWHERE = { index: "../core/src/index.ts", audit: "src/audit.ts" };
const IN_NODE = { ...EVERYWHERE, pdf: "src/pdf.ts" };

rmSync("dist", { recursive: true, force: true });
const common = { transform: { target: "es2023" }, plugins: [inlineUnicodeTables] };
const comments = { legal: true, annotation: true, jsdoc: false };

const node = await rolldown({ ...common, input: IN_NODE, platform: "node" });
const inNode = await node.write({
  dir: "dist/node",
  comments,
  chunkFileNames: "shared-[hash].js",
});
// For Jest, and whatever else cannot `require` an ES module.
// Its jsdom environment hides these three globals.
const intro = `const { TextDecoder, TextEncoder } = require("node:util");
const structuredClone = (value) => require("node:v8").deserialize(require("node:v8").serialize(value));`;
const cjs = { intro, entryFileNames: "[name].cjs", chunkFileNames: "shared-[hash].cjs" };
await node.write({ dir: "dist/cjs", format: "cjs", strict: true, comments, ...cjs });

// A file for each module, since a bundler can leave out a whole file whatever is in it.
const browser = await rolldown({ ...common, input: EVERYWHERE, platform: "browser" });
const inBrowser = await browser.write({
  dir: "dist/browser",
  comments,
  preserveModules: true,
  // npm would leave out a folder named node_modules.
  entryFileNames: ({ name }) => `${name.replace(/^.*node_modules/, "bundled")}.js`,
});

copyFonts("dist/fonts");
writeLicences(inNode, inBrowser);

// An ES module may import CommonJS types, but not the other way round. So both get these, and one class has one type.
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json"], { stdio: "inherit" });
writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
for (const [name, source] of Object.entries(IN_NODE)) {
  const all = `export * from "./${relative("..", source).replaceAll("\\", "/").replace(/ts$/, "js")}";\n`;
  for (const extension of ["d.ts", "d.mts"]) writeFileSync(`dist/types/${name}.${extension}`, all);
}
