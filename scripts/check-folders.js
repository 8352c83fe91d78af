// The step of `npm run lint` that holds the folders to their rules.
import { faultsInFolders } from "./folders.js";
import { root } from "./tools.js";

for (const fault of await faultsInFolders(root)) {
  console.error(fault);
  process.exitCode = 1;
}
