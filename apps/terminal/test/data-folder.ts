import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach } from "vitest";

// Each test, and each command that it starts, gets a data folder of its own and never sees the user's.
beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "fairdraw-"));
  process.env.XDG_DATA_HOME = folder;
  return () => rmSync(folder, { recursive: true, force: true });
});
