// The last step of .ci/run: prints the closing count, and gives the run its exit code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { countResults } from "./count-results.js";
import { root } from "./tools.js";

const steps = readFileSync(join(root, ".reports/steps.tsv"), "utf8").trim().split("\n");
const failedSteps = steps.map((line) => line.split("\t")).flatMap(([name, status]) => (status === "0" ? [] : name));

const packages = ["apps", "packages"].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => join(group, name)),
);
const folders = [".", "scripts", ...packages].map((folder) => join(root, folder, ".reports"));
const { passed, failed, skipped } = countResults(folders, failedSteps);

if (failedSteps.length > 0) console.log(`Steps that failed: ${failedSteps.join(", ")}`);
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
if (failed > 0 || passed === 0) process.exitCode = 1;
