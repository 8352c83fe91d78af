// Installs the last commit outside the checkout in each way that users can, and uses what was installed.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { root } from "./tools.js";

vi.setConfig({ testTimeout: 300_000, hookTimeout: 1_200_000 });

const scratch = mkdtempSync(join(tmpdir(), "fairdraw-install-"));
const clone = join(scratch, "clone");
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

// A user's shell has none of what npm and pnpm set for their scripts.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|INIT_CWD|NODE_PATH|NODE_ENV)/i.test(name)),
  ),
  // npm runs `prepare` five times. Each builds only what this checkout has not yet built from the very same files.
  TURBO_CACHE_DIR: join(root, ".turbo/cache"),
  XDG_DATA_HOME: join(scratch, "data"),
};

async function run(cwd, [program, ...args], moreEnv = {}) {
  const options = { cwd, env: { ...env, ...moreEnv }, maxBuffer: 2 ** 26 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

async function pack() {
  const said = await run(clone, ["npm", "pack", "--pack-destination", scratch]);
  return join(scratch, said.trim().split("\n").at(-1));
}

const WAYS = [
  { name: "the tarball, into a project", isPacked: true, isGlobal: false },
  { name: "the tarball, with -g", isPacked: true, isGlobal: true },
  { name: "a git URL, into a project", isPacked: false, isGlobal: false },
  { name: "a git URL, with -g", isPacked: false, isGlobal: true },
].map((way) => {
  const prefix = join(scratch, way.name.replace(/\W+/g, "-"));
  // Node finds a global package from the folder that holds its node_modules.
  const project = way.isGlobal ? join(prefix, "lib") : prefix;
  return { ...way, prefix, project, command: (bin) => join(prefix, way.isGlobal ? "bin" : "node_modules/.bin", bin) };
});

async function install({ prefix, project, isGlobal }, source) {
  mkdirSync(project, { recursive: true });
  if (!isGlobal) writeFileSync(join(project, "package.json"), '{ "private": true }');
  const command = ["npm", "install", "--no-audit", "--prefer-offline", ...(isGlobal ? ["-g"] : []), source];
  await run(project, command, isGlobal ? { npm_config_prefix: prefix } : {});
}

// Much of an install is waiting for the disk and the registry, so they go side by side.
beforeAll(async () => {
  await run(scratch, ["git", "clone", "--quiet", root, clone]);
  const [tarball, url] = [pack(), `git+${pathToFileURL(clone)}`];
  const installs = WAYS.map(async (way) => install(way, way.isPacked ? await tarball : url));
  // None may still be writing when the folder is removed.
  await Promise.allSettled(installs);
  await Promise.all(installs);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function filesIn(project) {
  const files = readdirSync(join(project, "node_modules/fairdraw"), { recursive: true });
  // Each build of the site names a folder at random.
  return files.filter((file) => !file.includes("_next")).sort();
}

describe.each(WAYS)("installed from $name", ({ project, command }) => {
  test("fairdraw deals", async () => {
    const deal = await run(project, [command("fairdraw"), ..."poker deal --hands 3 --seed 42 --json".split(" ")]);
    expect(JSON.parse(deal).hands[0].cards).toEqual(["Ts", "7c", "2h", "3d", "Qh"]);
  });

  test("fairdraw-tester starts, and the library imports", async () => {
    expect(await run(project, [command("fairdraw-tester"), "--help"])).toContain("audit");
    const program = 'import { sealOf } from "fairdraw"; console.log(sealOf("42"));';
    expect(await run(project, [process.execPath, "--input-type=module", "-e", program])).toMatch(/^73475cb4/);
  });

  test("fairdraw web serves the site, its scripts and the library's reference", async () => {
    const server = spawn(command("fairdraw"), ["web", "--port", "0"], { cwd: project, env });
    onTestFinished(() => server.kill());
    const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+/);
    const page = await (await fetch(`${address}/poker/`)).text();
    const [, script] = page.match(/src="(\/_next\/[^"]+\.js)"/);
    expect(page).toContain("Fairdraw");
    expect((await fetch(address + script)).status).toBe(200);
    expect(await (await fetch(`${address}/reference/`)).text()).toContain("fairdraw/pdf");
  });
});

test("every way installs the same files, so the slower tests need only one", () => {
  const [first, ...others] = WAYS.map(({ project }) => filesIn(project));
  for (const files of others) expect(files).toEqual(first);
});

const CONSUMER = `
import { type Card, createRandom, DeckOfCards, InputError } from "fairdraw";
import { auditLogText } from "fairdraw/audit";
import { cardsPdf } from "fairdraw/pdf";
const card: Card | null = new DeckOfCards(createRandom("42", { label: "poker/deck" })).getNextItem();
// @ts-expect-error If the types were missing, this would be allowed.
export const wrong = () => new DeckOfCards("seed");
async function main() {
  const { bytes } = await cardsPdf({ set: "FALL26", title: "🎉" }, { count: 1 });
  // @ts-expect-error The same.
  const refusal = await cardsPdf({ set: "FALL26" }, { count: 1, paper: "a5" }).catch((error: unknown) => error);
  const { draws } = await auditLogText("H\\nT\\n".repeat(20));
  console.log(String(card), draws, new TextDecoder().decode(bytes.slice(0, 4)), refusal instanceof InputError);
}
main();
`;

describe("in a project", () => {
  const [{ project, command }] = WAYS;
  const node = (...args) => run(project, [process.execPath, ...args]);

  test("fairdraw-tester passes", async () => {
    expect(await run(project, [command("fairdraw-tester")])).toMatch(/\n[1-9]\d* passed, 0 failed\n$/);
  });

  test("the library loads by import and by require, with strict types that need nothing else", async () => {
    for (const file of ["consumer.mts", "consumer.cts"]) writeFileSync(join(project, file), CONSUMER);
    await node(
      tsc,
      ..."--strict --module node16 --target es2022 --skipDefaultLibCheck consumer.mts consumer.cts".split(" "),
    );
    // With the flag, Node is like Jest: it cannot require an ES module.
    for (const args of [["consumer.mjs"], ["--no-experimental-require-module", "consumer.cjs"]]) {
      expect(await node(...args)).toBe("Ten of Spades 40 %PDF true\n");
    }
  });

  test("import and require give one copy of each class", async () => {
    const program = 'import("fairdraw").then(({ Card }) => console.log(Card === require("fairdraw").Card))';
    expect(await node("-e", program)).toBe("true\n");
  });

  test("Vite bundles createRandom with little else", async () => {
    const input = join(project, "main.js");
    writeFileSync(input, 'import { createRandom } from "fairdraw"; console.log(createRandom("42").below(6));');
    const { output } = await build({
      root: project,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input } },
    });
    expect(await node("--input-type=module", "-e", output[0].code)).toBe("2\n");
    expect(Buffer.byteLength(output[0].code)).toBeLessThan(17_000);
  });
});
