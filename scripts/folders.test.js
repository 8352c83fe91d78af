import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { faultsInFolders } from "./folders.js";

const WEB = "apps/web/src";
const CORE = "packages/core/src";

/** The faults of a project whose files, under one folder, import these others. They import only types. */
async function faultsOf(folder, files) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "fairdraw-folders-")));
  onTestFinished(() => rmSync(top, { recursive: true }));
  for (const group of ["apps", "packages", "bench"]) mkdirSync(join(top, group));
  for (const [name, imported] of Object.entries(files)) {
    const file = join(top, folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, imported && `import type { It } from "${imported}";`);
  }
  return (await faultsInFolders(top)).map((fault) => fault.replaceAll(`${folder}/`, ""));
}

test.each([
  ["two folders", { "a/1.ts": "../b/1.ts", "a/2.ts": "", "b/1.ts": "", "b/2.tsx": "@/a/2.ts" }],
  ["three folders", { "a/1.ts": "../b/1.ts", "a/2.ts": "", "b/1.ts": "../c/1.ts", "c/1.ts": "../a/2.ts" }],
  ["a folder and its subfolder", { "a/1.ts": "./b/1.ts", "a/2.ts": "", "a/b/1.ts": "../2.ts" }],
  ["two folders, through their subfolders", { "a/x/1.ts": "@/b/1.ts", "a/y/1.ts": "", "b/1.ts": "@/a/y/1.ts" }],
])("a circle between %s is named by its imports", async (_, files) => {
  const [circle, ...others] = await faultsOf(WEB, files);
  expect(others).toEqual([]);
  for (const name of Object.keys(files).filter((name) => files[name])) expect(circle).toContain(`${name} imports`);
});

test("folders may import in one direction, and tests in any", async () => {
  const files = { "main.ts": "./a/1.ts", "a/1.ts": "../b/1.ts", "b/1.ts": "", "b/1.test.ts": "../a/1.ts" };
  expect(await faultsOf(WEB, files)).toEqual([]);
});

test("a folder of core is reached only through its index", async () => {
  const files = { "a/index.ts": "./1.ts", "a/1.ts": "", "b/1.ts": "../a/index.ts", "b/2.ts": "../a/1.ts" };
  expect(await faultsOf(CORE, files)).toEqual(["b/2.ts imports a/1.ts, and not that folder's index.ts."]);
});

test("an import that leads nowhere is a fault", async () => {
  expect(await faultsOf(WEB, { "a/1.ts": "@/gone.ts" })).toEqual(["a/1.ts imports @/gone.ts, which cannot be found."]);
});
