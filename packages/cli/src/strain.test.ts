import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { clearLeftovers, HeldFile, writeInSteps, writeWholeFile } from "./held-file.ts";

// Stand-ins for a disk and for other systems. They go in first, since stubborn-fs keeps the functions that it finds.
const real = vi.hoisted(() => {
  const [fs, children] = ["node:fs", "node:child_process"].map((name) => process.getBuiltinModule(name));
  const real = { ...fs };
  for (const name of ["writeFileSync", "fsyncSync", "renameSync", "readFileSync"]) fs[name] = vi.fn(fs[name]);
  children.execFileSync = vi.fn(children.execFileSync);
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
  return real;
});

let folder: string;
let path: string;
beforeEach(() => {
  vi.resetAllMocks();
  folder = fs.mkdtempSync(join(tmpdir(), "fairdraw-"));
  path = join(folder, "a.txt");
  fs.writeFileSync(path, "old");
  return () => fs.rmSync(folder, { recursive: true });
});

const contents = () => fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), "utf8"));

function fail(code) {
  throw Object.assign(new Error(code), { code, syscall: "any" });
}

const STEPS = [{ pieces: [Buffer.from("new")], done: 1, total: 1 }];

describe.each([
  ["at once", async () => writeWholeFile(path, "new", true)],
  ["in steps", () => writeInSteps(path, STEPS, { unit: "Card", plain: true, force: true })],
])("a file written %s", (_, write) => {
  const fillUp = (file, content) => {
    real.writeFileSync(file, content.slice(0, 1));
    fail("ENOSPC");
  };

  test.each([
    ["the lock", () => fs.writeFileSync.mockImplementation(fillUp)],
    ["the content", () => fs.writeFileSync.mockImplementationOnce(real.writeFileSync).mockImplementation(fillUp)],
    ["the flush", () => fs.fsyncSync.mockImplementation(() => fail("ENOSPC"))],
  ])("stays as it was, with no litter, if the disk fills up at %s", async (_, breakDisk) => {
    breakDisk();
    await expect(write()).rejects.toThrow("a.txt: the disk is full.");
    expect(contents()).toEqual(["old"]);
  });

  test("outlasts a rename that is refused for a moment, as on Windows", async () => {
    fs.renameSync.mockImplementationOnce(() => fail("EPERM")).mockImplementationOnce(() => fail("EBUSY"));
    await write();
    expect([contents(), fs.renameSync.mock.calls.length]).toEqual([["new"], 3]);
  });

  test.runIf(process.platform !== "win32")("keeps its permissions", async () => {
    fs.chmodSync(path, 0o662);
    await write();
    expect(fs.statSync(path).mode & 0o777).toBe(0o662);
  });
});

describe("a process that is killed in the middle of a save", () => {
  function leaveLitter(name, pid) {
    for (const end of ["lock", "tmp"]) fs.writeFileSync(join(folder, `.${name}.${pid}.${end}`), "");
  }
  const endedPid = () => spawnSync(process.execPath, ["--version"]).pid;

  test("leaves nothing once the file is next taken", () => {
    leaveLitter("a.txt", endedPid());
    new HeldFile(path).release();
    expect(contents()).toEqual(["old"]);
  });

  test("leaves nothing once the folder is cleared, which spares a save that is under way", () => {
    leaveLitter("never-saved.txt", endedPid());
    leaveLitter("b.txt", process.ppid);
    clearLeftovers(folder);
    expect(fs.readdirSync(folder)).toEqual([`.b.txt.${process.ppid}.lock`, `.b.txt.${process.ppid}.tmp`, "a.txt"]);
  });
});

describe.each([
  ["darwin", "ps", (second) => `Sat Jan  6 19:30:${second} 2024    \n`],
  ["win32", "powershell.exe", (second) => `Sat, 06 Jan 2024 19:30:${second} GMT\r\n`],
])("on %s, a lock whose process id is in use", (platform, program, answerOf) => {
  function take(answer, madeAt = "2024-01-06T19:30:20.500Z") {
    const asked = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    onTestFinished(() => asked.mockRestore());
    fs.readFileSync.mockImplementation((file, as) =>
      file.startsWith("/proc/") ? fail("ENOENT") : real.readFileSync(file, as),
    );
    execFileSync.mockImplementation((name) => (name === program && answer) || fail("ENOENT"));
    fs.writeFileSync(join(folder, `.a.txt.${process.ppid}.lock`), madeAt);
    new HeldFile(path).release();
  }

  test("holds if that process is older than the lock", () => {
    expect(() => take(answerOf(20))).toThrow("in use");
  });

  test("is cleared if it is younger", () => {
    take(answerOf(21));
    expect(contents()).toEqual(["old"]);
  });

  test("holds until the computer is restarted, if the system will not say", () => {
    expect(() => take(undefined, new Date().toISOString())).toThrow("in use");
    take(undefined, "2001-01-01T00:00:00.000Z");
    expect(contents()).toEqual(["old"]);
  });
});
