import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = new URL(".", import.meta.url);
const page = readFileSync(new URL("../../../docs/architecture.md", import.meta.url), "utf8");
const rows = [...page.split("## Core")[1].matchAll(/^\| (`.*?) \|/gm)].map(([, cell]) => cell.match(/[a-z-]+/g));
const rowOf = (folder) => rows.findIndex((row) => row.includes(folder));
const folders = readdirSync(source).filter((name) => !name.includes("."));

test("the architecture page lists every folder", () => {
  expect(rows.flat().sort()).toEqual(folders.sort());
});

test("a folder imports only from rows above its own, through their index", () => {
  const strays = folders.flatMap((folder) =>
    readdirSync(new URL(`${folder}/`, source))
      .filter((file) => /(?<!\.test)\.ts$/.test(file))
      .flatMap((file) =>
        [...readFileSync(new URL(`${folder}/${file}`, source), "utf8").matchAll(/from "\.\.\/([^/]+)\/(.+)"/g)]
          .filter(([, other, entry]) => entry !== "index.ts" || rowOf(other) >= rowOf(folder))
          .map(([line]) => `${folder}/${file} ${line}`),
      ),
  );
  expect(strays).toEqual([]);
});
