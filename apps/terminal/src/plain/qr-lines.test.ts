import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../../test/command.ts";
import { writeQr } from "./qr-lines.ts";

test("a QR code is written only as a new picture, and only if it can hold its text", () => {
  const path = scratch("code.svg");
  expect(() => writeQr("x".repeat(2954), path)).toThrow("too long");
  expect(() => writeQr("x", scratch("code.png"))).toThrow("must end in .svg");
  writeQr("x", path);
  expect(readFileSync(path, "utf8")).toMatch(/^<svg .*<path /);
  expect(() => writeQr("y", path)).toThrow("already exists");
});
