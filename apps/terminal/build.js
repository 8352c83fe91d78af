import { copyFonts } from "@fairdraw/print/copy-fonts";
import { bundleCommand } from "@fairdraw/scripts/bundle";

/** @param {string} file */
const isMain = (file) => /src[\\/]main\.ts$/.test(file);

await bundleCommand(
  { fairdraw: "src/main.ts", "odds-worker": "src/poker/odds-worker.ts" },
  {
    // Ink loads its developer tools only on request, and they are not installed.
    external: ["react-devtools-core"],
    minify: true,
    // Left alone, these two would be some thirty small files, and Node is slower to open them than to parse them.
    groups: [
      // What `main.ts` imports. It stays out itself: it waits for the command, whose code imports this file.
      { debugName: "start", name: (id, graph) => (graph.getModuleInfo(id)?.importers.some(isMain) ? "start" : null) },
      // Seeds, streams and checks, which every game needs, with the little more that a deal does.
      { name: "deal", test: /src[\\/]poker[\\/]answers\.ts$/ },
    ],
  },
);
copyFonts("dist/fonts");
