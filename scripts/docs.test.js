// Runs the manual's examples as they are written, and follows its links.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "./tools.js";

const read = (page) => readFileSync(join(root, page), "utf8");
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

// A project that has Fairdraw installed.
const project = mkdtempSync(join(tmpdir(), "fairdraw-docs-"));
const bin = join(project, "node_modules/.bin");
mkdirSync(bin, { recursive: true });
symlinkSync(root, join(project, "node_modules/fairdraw"), "junction");
afterAll(() => rmSync(project, { recursive: true }));

/** Examples that install, build or serve are the business of the install tests. */
const STANDS_APART = /\b(p?npm|npx)\b|fairdraw web|\.ci\/run|from "vitest"/;

function examplesOn(page) {
  const blocks = [...read(page).matchAll(/^```(sh|js)\n(.*?)^```/gms)];
  return blocks.flatMap(([, language, code]) => (STANDS_APART.test(code) ? [] : { language, code }));
}

// The examples are written for a POSIX shell.
describe.runIf(process.platform !== "win32")("examples", () => {
  for (const [name, file] of Object.entries(JSON.parse(read("package.json")).bin))
    symlinkSync(join(root, file), join(bin, name));
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, XDG_DATA_HOME: project };

  test.each(pages.filter((page) => examplesOn(page).length > 0))(
    "those on %s run, in order",
    { timeout: 600_000 },
    (page) => {
      const cwd = mkdtempSync(join(project, "page-"));
      for (const { language, code } of examplesOn(page)) {
        const [program, ...args] = language === "sh" ? ["sh", "-ec"] : [process.execPath, "--input-type=module", "-e"];
        const { status, stderr } = spawnSync(program, [...args, code], { cwd, env, encoding: "utf8", input: "" });
        // An example whose answer is no says so in a comment.
        expect(status, `${code}\n${stderr}`).toBe(code.includes("# exits 1") ? 1 : 0);
      }
    },
  );
});

test("the examples in JavaScript are also strict TypeScript", () => {
  const { resolve } = createRequire(import.meta.url);
  symlinkSync(dirname(resolve("vitest/package.json")), join(project, "node_modules/vitest"), "junction");
  const files = pages.flatMap((page) =>
    [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code], place) => {
      const file = `${basename(page, ".md")}-${place + 1}.mts`;
      writeFileSync(join(project, file), code);
      return file;
    }),
  );
  const flags = "--strict --noEmit --module nodenext --target es2022 --lib es2022 --skipLibCheck --types node".split(
    " ",
  );
  const args = [
    resolve("typescript/bin/tsc"),
    ...flags,
    "--typeRoots",
    join(root, "scripts/node_modules/@types"),
    ...files,
  ];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

function anchorsOn(page) {
  return [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link leads to a file and a heading that exist", () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(root, target)) && (!anchor || anchorsOn(target).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(pages.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});
