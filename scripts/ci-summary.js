// The last step of .ci/run: prints what failed and the closing count, and gives the run its exit code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { summarize } from "./summarize.js";
import { root } from "./tools.js";

const steps = readFileSync(join(root, ".reports/steps.tsv"), "utf8").trim().split("\n");
const failedSteps = steps.map((line) => line.split("\t")).flatMap(([name, status]) => (status === "0" ? [] : name));

const packages = ["apps", "packages"].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => join(group, name)),
);
const folders = [".", "scripts", ...packages].map((folder) => join(root, folder, ".reports"));
const { lines, ok } = summarize(folders, failedSteps);

console.log(lines.join("\n"));
if (!ok) process.exitCode = 1;
