// Builds the static site, and adds what Next does not: the licences of what it ships, the service worker and
// the library's reference.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { licencesOfDependencies } from "@fairdraw/scripts/licences";
import { getManifest } from "@serwist/build";
import { build } from "esbuild";

const out = process.env.FAIRDRAW_OUT_DIR ?? "out";

execFileSync(process.execPath, ["scripts/next.js", "build"], { stdio: "inherit" });
writeFileSync(join(out, "THIRD-PARTY-LICENSES.txt"), licencesOfDependencies("."));

const { manifestEntries, warnings } = await getManifest({
  globDirectory: out,
  globPatterns: ["**/*"],
  // The text files serve Next's own router, and these pages are joined by plain links. The emoji are kept once used.
  globIgnores: ["**/*.txt", "404.html", "404/**", "_not-found/**", "**/twemoji*.woff2"],
  maximumFileSizeToCacheInBytes: 10_000_000,
});
if (warnings.length > 0) throw new Error(`The site would not work offline: ${warnings.join(" ")}`);

await build({
  entryPoints: ["src/offline/service-worker.ts"],
  outdir: out,
  bundle: true,
  minify: true,
  define: { SITE_FILES: JSON.stringify(manifestEntries), "process.env.NODE_ENV": '"production"' },
});

// It comes after the list of files to keep offline, so that players' phones do not fetch it.
const library = createRequire(import.meta.url).resolve("@fairdraw/library/package.json");
const typedoc = join(createRequire(library).resolve("typedoc/package.json"), "../bin/typedoc");
execFileSync(process.execPath, [typedoc, "--out", resolve(out, "reference")], {
  cwd: dirname(library),
  stdio: "inherit",
});
