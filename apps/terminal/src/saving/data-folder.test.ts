import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dataFolder, newDataFile, recentEvenings } from "./data-folder.ts";

test.each([
  ["lists the evenings", recentEvenings],
  ["begins one", () => newDataFile().release()],
])("a start that %s clears what killed callers left", (_, start) => {
  const { pid } = spawnSync(process.execPath, ["--version"]);
  mkdirSync(dataFolder());
  for (const name of [`.a.json.${pid}.lock`, `.a.json.${pid}.tmp`, `.b.json.${pid}.lock`, "mine.tmp"]) {
    writeFileSync(join(dataFolder(), name), "");
  }
  start();
  expect(readdirSync(dataFolder())).toEqual(["mine.tmp"]);
});
