import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { BUNDLE, startFairdraw } from "./command.ts";

export const PAGES = { "index.html": "home", "bingo/index.html": "bingo", "404.html": "lost" };

/** Starts `web` in a copy of the package that has these pages for its site. */
export function startWeb(flags, pages = PAGES) {
  const root = mkdtempSync(join(tmpdir(), "fairdraw web "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(dirname(BUNDLE), join(root, "apps/terminal/dist"), { recursive: true });
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  for (const [name, text] of Object.entries(pages)) {
    const file = join(root, "apps/web/out", name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  return startFairdraw(`web ${flags}`, { bundle: join(root, "apps/terminal/dist/fairdraw.js") });
}

export const addressOf = async (web) => /http:\/\/127\.0\.0\.1:\d+\//.exec(await web.nextLine())[0];
