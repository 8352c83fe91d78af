// Installs the last commit outside the checkout in each way that users can, and uses what was installed.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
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

function run(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 26 });
  expect(status, `${program}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

let tarball;

beforeAll(() => {
  run(scratch, "git", "clone", "--quiet", root, clone);
  tarball = join(scratch, run(clone, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1));
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const CONSUMER = `
import { type Card, createRandom, DeckOfCards } from "fairdraw";
const card: Card | null = new DeckOfCards(createRandom("42", { label: "poker/deck" })).getNextItem();
// @ts-expect-error If the types were missing, this would be allowed.
export const wrong = () => new DeckOfCards("seed");
console.log(String(card));
`;

describe.each([
  ["the tarball, into a project", () => tarball, false],
  ["the tarball, with -g", () => tarball, true],
  ["a git URL, into a project", () => `git+${pathToFileURL(clone)}`, false],
  ["a git URL, with -g", () => `git+${pathToFileURL(clone)}`, true],
])("installed from %s", (name, source, isGlobal) => {
  const prefix = join(scratch, name.replace(/\W+/g, "-"));
  // Node finds a global package from the folder that holds its node_modules.
  const project = isGlobal ? join(prefix, "lib") : prefix;
  const command = (bin) => join(prefix, isGlobal ? "bin" : "node_modules/.bin", bin);

  beforeAll(() => {
    mkdirSync(project, { recursive: true });
    if (!isGlobal) writeFileSync(join(project, "package.json"), '{ "private": true }');
    execFileSync("npm", ["install", "--no-audit", "--prefer-offline", ...(isGlobal ? ["-g"] : []), source()], {
      cwd: project,
      env: isGlobal ? { ...env, npm_config_prefix: prefix } : env,
      stdio: "pipe",
    });
  });

  test("fairdraw deals", () => {
    const deal = JSON.parse(
      run(project, command("fairdraw"), "poker", "deal", "--hands", "3", "--seed", "42", "--json"),
    );
    expect(deal.hands[0].cards).toEqual(["Ts", "7c", "2h", "3d", "Qh"]);
  });

  test("fairdraw-tester passes", () => {
    expect(run(project, command("fairdraw-tester"))).toMatch(/\n[1-9]\d* passed, 0 failed\n$/);
  });

  test("fairdraw web serves the site and its scripts", async () => {
    const server = spawn(command("fairdraw"), ["web", "--port", "0"], { cwd: project, env });
    onTestFinished(() => server.kill());
    const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+/);
    const page = await (await fetch(`${address}/poker/`)).text();
    const [, script] = page.match(/src="(\/_next\/[^"]+\.js)"/);
    expect(page).toContain("Fairdraw");
    expect((await fetch(address + script)).status).toBe(200);
  });

  test("the library imports, with types that need nothing else", () => {
    writeFileSync(join(project, "consumer.mts"), CONSUMER);
    const flags = "--strict --module nodenext --target es2022 --skipDefaultLibCheck".split(" ");
    run(project, process.execPath, tsc, ...flags, "consumer.mts");
    expect(run(project, process.execPath, "consumer.mjs")).toBe("Ten of Spades\n");
  });
});
