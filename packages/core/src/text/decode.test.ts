import { expect, test } from "vitest";
import { decodeStream, decodeUnicode } from "./index.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

async function textOf(chunks, isLive = false) {
  let text = "";
  for await (const piece of decodeStream(chunks, isLive)) text += piece;
  return text;
}

const TEXT = "add é🂡\r\nbuy €5\n";
const UNICODE = [
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 with a mark", utf16(`\ufeff${TEXT}`)],
  ["big-endian UTF-16 with a mark", utf16(`\ufeff${TEXT}`).swap16()],
];

test.each([...UNICODE, ["UTF-16", utf16(TEXT)], ["big-endian UTF-16", utf16(TEXT).swap16()]])(
  "%s gives the same text wherever it is cut",
  async (_, bytes) => {
    for (let cut = 0; cut <= bytes.length; cut++) {
      const chunks = [bytes.subarray(0, cut), bytes.subarray(cut)];
      expect([await textOf(chunks), await textOf(chunks, true)]).toEqual([TEXT, TEXT]);
    }
  },
);

test("Windows-1252 keeps its accents and its euro sign", async () => {
  expect(await textOf([Buffer.from("R\xe9sultats;5 \x80\n", "latin1")])).toBe("Résultats;5 €\n");
});

test.each(["12,7,33\n".repeat(600), "抽選,本数字\n1,2\n"])(
  "unmarked UTF-16 of few letters is read %#",
  async (text) => {
    expect([await textOf([utf16(text)]), await textOf([utf16(text).swap16()])]).toEqual([text, text]);
  },
);

test("neither a control code nor a character across the end of the first 4 kB hides UTF-8", async () => {
  for (const text of ["1,2\n3\0,é\n", "a\n\fé\x1b\x7f\n\x1a", `${"1\n".repeat(2047)}1é\n`])
    expect(await textOf([Buffer.from(text)])).toBe(text);
});

test("one short answer in UTF-16 is read", async () => {
  expect(await textOf([utf16("5\n")], true)).toBe("5\n");
});

test.each(["\n", "call\n", "\x1b[A\n", "BM,1,2\n", "1\n".repeat(3000)])(
  "UTF-8 follows plain opening %#",
  async (start) => {
    expect(await textOf([Buffer.from(start), Buffer.from("Zoë\n")], true)).toBe(`${start}Zoë\n`);
  },
);

test.each(UNICODE)("a file in %s is Unicode, even when it is cut short", (_, bytes) => {
  expect(decodeUnicode(bytes)).toEqual({ text: TEXT, isGarbled: false });
  for (let end = 2; end < bytes.length; end++) expect(decodeUnicode(bytes.subarray(0, end)).isGarbled).toBe(false);
});

test("a file in Windows-1252 is not taken for Unicode", () => {
  expect(decodeUnicode(Buffer.from("Zoë won", "latin1"))).toEqual({ text: "Zo\ufffd won", isGarbled: true });
});
