import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { rolldown } from "rolldown";
import { licencesOfFiles } from "./licences.js";

/** @type {{ version: string }} */
const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/**
 * In Node, fontkit's Unicode tables are read from a file in node_modules. Their form for browsers is part of the code.
 * @type {import("rolldown").Plugin}
 */
export const inlineUnicodeTables = {
  name: "inline-unicode-tables",
  resolveId: (id, importer = "") => (id === "#binary-trie" ? join(importer, "../binaryTrie.browser.js") : null),
};

/**
 * Writes the licences of the packages in a bundle to `dist`.
 * @param {import("rolldown").RolldownOutput[]} bundles
 */
export function writeLicences(...bundles) {
  const used = bundles.flatMap(({ output }) => output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOfFiles(used.map((file) => relative(".", file))));
}

/**
 * Bundles a command-line program into `dist` with all its dependencies, so that the published package has none. Lazy
 * imports become files of their own, which keeps start-up short.
 * @param {Record<string, string>} input Source files by the name of their bundle.
 * @param {{ external?: string[], minify?: boolean, groups?: import("rolldown").CodeSplittingGroup[] }} [options]
 *   `groups` name modules to keep in one file, each with what it imports.
 */
export async function bundleCommand(input, { external, minify, groups = [] } = {}) {
  rmSync("dist", { recursive: true, force: true });
  const bundle = await rolldown({
    input,
    external,
    platform: "node",
    plugins: [inlineUnicodeTables],
    transform: {
      target: "es2023",
      define: { "process.env.NODE_ENV": '"production"', FAIRDRAW_VERSION: JSON.stringify(version) },
    },
  });
  const written = await bundle.write({
    dir: "dist",
    chunkFileNames: "chunks/[name]-[hash].js",
    minify,
    // V8 holds and scans such source at one byte a character.
    charset: "ascii",
    codeSplitting: { groups },
  });
  for (const file of written.output) {
    if (file.type === "chunk" && file.code.startsWith("#!")) chmodSync(join("dist", file.fileName), 0o755);
  }
  writeLicences(written);
}
