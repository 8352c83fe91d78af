import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fixture } from "../test/helpers.ts";
import * as library from "./index.ts";

// A released name is never removed or renamed. A new one is added to the fixture on purpose.
const pinned = fixture("exported-names.txt").trim().split("\n");

test("the library exports the pinned values", () => {
  expect(Object.keys(library).sort()).toEqual(pinned.filter((name) => !name.startsWith("type ")));
});

test("the library exports the pinned types", () => {
  const source = readFileSync(new URL("index.ts", import.meta.url), "utf8");
  const lists = [...source.matchAll(/\btype (\{[^}]*\}|[A-Z]\w+)/g)].map(([, names]) => names);
  const types = lists
    .join()
    .match(/\w+/g)
    .map((name) => `type ${name}`);
  expect(types.sort()).toEqual(pinned.filter((name) => name.startsWith("type ")));
});
