import { posix } from "node:path";
import { cruise } from "dependency-cruiser";

/** @typedef {{ from: string, to: string }} Import Two files, by their paths from the top. */

const CORE = "packages/core/src/";
const SOURCE = "^(apps/[^/]+|packages/[^/]+|bench)/src/";

/**
 * The two folders that an import joins, at the level where their paths part. One that ends in `/*` stands for just the
 * files directly in it. dependency-cruiser's own rule for folders misses a circle between a folder and its subfolder.
 * @param {Import} link
 * @returns {string[]}
 */
function foldersJoinedBy({ from, to }) {
  const paths = [from, to].map((file) => `${posix.dirname(file)}/*`.split("/"));
  const fork = paths[0].findIndex((name, place) => name !== paths[1][place]);
  return fork < 0 ? [] : paths.map((path) => path.slice(0, fork + 1).join("/"));
}

/**
 * Describes one circle for each import between folders that closes any.
 * @param {Import[]} imports
 * @returns {string[]}
 */
function circlesIn(imports) {
  /** @type {Map<string, Map<string, Import>>} */
  const graph = new Map();
  for (const link of imports) {
    const [from, to] = foldersJoinedBy(link);
    if (from) graph.set(from, (graph.get(from) ?? new Map()).set(to, link));
  }
  /** @type {string[]} */
  const circles = [];
  const done = new Set();
  /** @type {(folder: string, way: { folder: string, link: Import }[]) => void} */
  const walk = (folder, way) => {
    const start = way.findIndex((step) => step.folder === folder);
    if (start >= 0) {
      const steps = way.slice(start).map(({ link }) => `\n    ${link.from} imports ${link.to}`);
      circles.push(`A circle of folders:${steps.join("")}`);
    } else if (!done.has(folder)) {
      for (const [next, link] of graph.get(folder) ?? []) walk(next, [...way, { folder, link }]);
      done.add(folder);
    }
  };
  for (const folder of graph.keys()) walk(folder, []);
  return circles;
}

/**
 * What breaks the rules for folders: none import each other, and core's are reached through their index.
 * Imports of types count, and tests do not.
 * @param {string} top The folder that holds `apps`, `packages` and `bench`.
 * @returns {Promise<string[]>}
 */
export async function faultsInFolders(top) {
  const { output } = await cruise(
    ["apps", "packages", "bench"],
    {
      baseDir: top,
      exclude: "(^|/)(node_modules|dist|out|test|test-results|fixtures|\\.[^/.]+)(/|$)|\\.test\\.",
      tsPreCompilationDeps: true,
    },
    {
      alias: { "@": `${top}/apps/web/src` },
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  );
  const { modules } = /** @type {import("dependency-cruiser").ICruiseResult} */ (output);
  const all = modules
    .filter(({ source }) => source.match(SOURCE))
    .flatMap(({ source, dependencies }) =>
      dependencies.map((found) => ({ ...found, from: source, to: found.resolved })),
    );
  const imports = all.filter(({ to }) => to.match(SOURCE));
  const isPastIndex = (/** @type {Import} */ { from, to }) =>
    to.startsWith(CORE) && posix.dirname(from) !== posix.dirname(to) && posix.basename(to) !== "index.ts";
  return [
    // An import that cannot be followed could hide a circle.
    ...all
      .filter(({ couldNotResolve, module }) => couldNotResolve && /^(\.|@\/|@fairdraw\/)/.test(module))
      .map(({ from, module }) => `${from} imports ${module}, which cannot be found.`),
    ...imports.filter(isPastIndex).map(({ from, to }) => `${from} imports ${to}, and not that folder's index.ts.`),
    ...circlesIn(imports),
  ];
}
