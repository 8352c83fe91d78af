import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/**
 * @param {string} folder
 * @returns {{ name: string, license?: string, private?: boolean, dependencies?: Record<string, string> }}
 */
function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/**
 * The licence texts of some installed packages, as one file.
 * @param {Iterable<string>} folders
 * @returns {string}
 */
function licencesOf(folders) {
  const sections = [...folders].map((folder) => {
    const { name, license } = manifestOf(folder);
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && /^licen[cs]e/i.test(file.name),
    );
    const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    return `## ${name}\n\n${texts.join("\n\n") || license}\n`;
  });
  return [...new Set(sections)].sort().join("\n");
}

/**
 * The licence texts of the packages that a bundle's source files came from.
 * @param {string[]} files Relative paths.
 * @returns {string}
 */
export function licencesOfFiles(files) {
  const folderOf = /^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/;
  return licencesOf(new Set(files.flatMap((file) => file.replaceAll("\\", "/").match(folderOf) ?? [])));
}

/**
 * The licence texts of all that a package depends on, for a bundler that does not say what it used.
 * @param {string} start The package's folder.
 * @returns {string}
 */
export function licencesOfDependencies(start) {
  const folders = new Set([realpathSync(start)]);
  for (const folder of folders) {
    const places = createRequire(join(folder, "package.json")).resolve.paths("any-package") ?? [];
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const found = places.map((place) => join(place, name)).find(existsSync);
      if (found) folders.add(realpathSync(found));
    }
  }
  return licencesOf([...folders].filter((folder) => !manifestOf(folder).private));
}
