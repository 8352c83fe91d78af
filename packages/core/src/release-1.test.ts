// What the first release stored, in fixtures/release-1, opens as it did. Values may gain keys, and never lose any.
import { describe, expect, test } from "vitest";
import { fixture } from "../test/helpers.ts";
import { parseCardLink } from "./bingo/phones/index.ts";
import {
  bingoRecord,
  eveningReport,
  formatRecord,
  parseProofLink,
  readRecord,
  resumeEvening,
  verifyProof,
  verifyRecord,
} from "./index.ts";
import { parseEveningLink } from "./records/index.ts";

const pinned = (name) => JSON.parse(fixture(`release-1/${name}.json`));
const read = (name) => readRecord(fixture(`release-1/records/${name}.json`));
const records = Object.entries(pinned("records-open-as"));
const links = pinned("links");

test.each(records)("the saved game %s verifies as it did", (name, { verification }) => {
  expect(verifyRecord(read(name))).toMatchObject(verification);
});

describe.each(records.filter(([, { view }]) => view))("the evening %s", (name, { view, report, goesOn }) => {
  test("shows and pays what it did", () => {
    const opened = resumeEvening(read(name)).view();
    expect(opened).toMatchObject(view);
    expect(eveningReport(opened)).toMatchObject(report);
  });

  test("is saved again with every key where it was, and goes on as it would have", () => {
    const { version: _, ...kept } = pinned(`records/${name}`);
    const text = formatRecord(bingoRecord(resumeEvening(read(name))));
    expect(JSON.parse(text)).toMatchObject(kept);

    const evening = resumeEvening(readRecord(text));
    for (const { move, logged } of goesOn) expect(evening.play(move)).toMatchObject(logged);
    expect(verifyRecord(bingoRecord(evening)).valid).toBe(true);
  });
});

test.each(links.proof)("proof link %$ opens and checks out", ({ link, opensAs, result }) => {
  expect(parseProofLink(link)).toMatchObject(opensAs);
  expect(verifyProof(parseProofLink(link))).toMatchObject(result);
});

test.each(links.card)("card link %$ opens the same cards", ({ link, opensAs }) => {
  expect(parseCardLink(link)).toMatchObject(opensAs);
});

test.each(links.evening)("evening link %$ opens the same plan", ({ link, opensAs }) => {
  expect(parseEveningLink(link)).toMatchObject(opensAs);
});
