import fc from "fast-check";
import { expect, test } from "vitest";
import { idOf, SET } from "../../test/bingo-night.ts";
import { fixture } from "../../test/helpers.ts";
import { attempt } from "../base/index.ts";
import { BingoEvening } from "../bingo/evening/index.ts";
import { bingoRecord, formatRecord, readRecord, resumeEvening, verifyRecord } from "./index.ts";

const EVENING = fixture("records/v1-bingo-evening.json");
const LEDGER = fixture("records/v2-bingo-set-up.json");
const reload = (evening) => resumeEvening(readRecord(formatRecord(bingoRecord(evening))));

function changed(text, change) {
  const record = JSON.parse(text);
  change(record);
  return JSON.stringify(record);
}

test.each([
  ["v1-bingo-evening.json", "bingo", true],
  ["v1-bingo-cage.json", "bingo", false],
  ["v2-bingo-scripted.json", "bingo", false],
  ["v2-bingo-set-up.json", "bingo", false],
  ["v2-bingo-list.json", "bingo", false],
  ["v1-heads.json", "heads", false],
  ["v1-poker.json", "poker", false],
])("%s opens whole and verifies", (file, game, sealed) => {
  const text = fixture(`records/${file}`);
  expect(readRecord(text)).toEqual(JSON.parse(text));
  const verification = verifyRecord(readRecord(text));
  expect(verification).toMatchObject({ valid: true, game, sealed });
  expect(verification.summary).toContain(sealed ? "compare the seal and the word" : "is consistent");
});

test("an open game resumes where it was, and its seed stays out of a verification", () => {
  const record = readRecord(EVENING);
  expect(record.private).toBe(true);
  expect(JSON.stringify(verifyRecord(record))).not.toContain(record.games[1].seed);
  const evening = resumeEvening(record);
  expect(evening.view().game.calls).toHaveLength(20);
  evening.play({ type: "end" });
  expect(bingoRecord(evening).private).toBe(false);
});

test.each([
  ["v1-bingo-evening.json", true],
  ["../release-1/records/cage-read-back.json", false],
])("%s becomes version 2 with its keys where they were, and an empty ledger", (file, earlierCards) => {
  const old = JSON.parse(fixture(`records/${file}`));
  const added = { version: 2, needs: [], played: old.games.length, ledger: { earlierCards, handOuts: [] } };
  expect(bingoRecord(resumeEvening(old))).toMatchObject({ ...old, ...added });
});

test.each([
  ["a byte-order mark and CRLF", Buffer.from(`\ufeff${EVENING.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${EVENING}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${EVENING}`, "utf16le").swap16()],
])("a file saved with %s reads the same", (_, bytes) => {
  expect(readRecord(bytes)).toEqual(readRecord(EVENING));
});

test("a file saved as Windows-1252 is refused rather than garbled", () => {
  const bytes = Buffer.from(EVENING.replace('"title": "', '"title": "Zoë '), "latin1");
  expect(() => readRecord(bytes)).toThrow("Save it again as UTF-8");
  expect(() => readRecord(Buffer.from("Zoë's list", "latin1"))).toThrow("not a game saved by Fairdraw");
});

const moveOf = (game, type) => game.moves.find((move) => move.type === type);

test.each([
  ["seed", ({ games }) => Object.assign(games[0], { seed: "other" }), /^Game 1: the seed does not match the seal/],
  ["seal", ({ games }) => Object.assign(games[1], { seal: null }), /^Game 2: the seed does not match/],
  ["word", ({ games }) => Object.assign(games[0], { word: "bat" }), /^Game 1: the word is "bat"/],
  [
    "chosen word",
    ({ games }) => Object.assign(games[0], { word: "", moves: games[0].moves.slice(1) }),
    /^Game 1, move 1 \(call\)/,
  ],
  ["call", ({ games }) => games[1].moves[4].ball++, /^Game 2, move 5 \(call\): .* as the ball/],
  ["list of calls", ({ games }) => games[0].results.calls.reverse(), /^Game 1: .* as call 1,/],
  ["list of calls, shortened", ({ games }) => games[1].results.calls.pop(), /nothing as call 20,/],
  [
    "verdict",
    ({ games }) => Object.assign(moveOf(games[0], "claim"), { verdict: "win" }),
    /\(claim\): .* as the verdict/,
  ],
  ["card set", ({ settings }) => Object.assign(settings, { set: "SPRING39" }), /\(claim\): .* another set/],
  ["share", ({ games }) => games[0].results.wins[0][0].cents++, /as the share in cents of stage 1, win 1,/],
  ["end", ({ games }) => games[0].moves.pop(), /^Game 1: End this game/],
  ["mark of privacy", (record) => Object.assign(record, { private: false }), /not marked as private/],
  ["number of games", ({ settings }) => settings.games.splice(1), /more games/],
])("a changed %s fails, with the place named", (_, change, place) => {
  const verification = verifyRecord(readRecord(changed(EVENING, change)));
  expect(verification).toEqual({ valid: false, game: "bingo", reason: expect.stringMatching(place) });
});

test.each([
  ["v1-heads.json", (record) => record.results.userHeads++, "as the user's heads"],
  ["v1-heads.json", (record) => Object.assign(record, { seed: "hog" }), "does not give these results"],
  ["v1-poker.json", (record) => record.results.hands[1].cards.reverse(), "as hand 2, card 1"],
  ["v1-poker.json", (record) => record.results.winners.push(0), "as winner 2"],
])("a changed %s fails", (file, change, place) => {
  expect(verifyRecord(readRecord(changed(fixture(`records/${file}`), change))).reason).toContain(place);
});

test("a typed or reused seed cannot pass for a sealed one", () => {
  const sealedWith = (...savedSeeds) => {
    const evening = new BingoEvening({}, { savedSeeds });
    evening.play({ type: "end" });
    evening.nextGame();
    return verifyRecord(bingoRecord(evening)).reason;
  };
  expect(sealedWith("1")).toMatch(/^Game 1: .* typed or used before/);
  expect(sealedWith("a".repeat(64), "a".repeat(64))).toMatch(/^Game 2: /);
});

test.each([
  ["an empty file", "", "empty"],
  ["a cut-off file", EVENING.slice(0, 900), "cut off"],
  ["another kind of file", "%PDF-1.3", "not a game saved by Fairdraw"],
  ["other JSON", "[1]", "not a game saved by Fairdraw"],
  ["a newer file", EVENING.replace('"version": 1', '"version": 3'), "newer Fairdraw"],
  [
    "a file with a later addition",
    changed(LEDGER, ({ needs }) => needs.push("raffle")),
    'newer Fairdraw, and needs ["raffle"]',
  ],
  [
    "a file with no ledger",
    changed(LEDGER, (record) => Object.assign(record, { ledger: undefined })),
    "ledger is missing",
  ],
  [
    "a file with an impossible hand-out",
    changed(LEDGER, ({ ledger }) => Object.assign(ledger.handOuts[1], { count: 37 })),
    "from 1 to 36",
  ],
  ["a damaged move", EVENING.replace('"call"', '"cal"'), "games[0].moves[1].type"],
  ["an unknown pattern", EVENING.replace('"line"', '"lime"'), "settings are damaged"],
  ["an oversized file", EVENING.padEnd(32_000_001), "32 MB"],
])("%s is refused with the reason", (_, text, reason) => {
  expect(() => readRecord(text)).toThrow(reason);
});

const anyBall = fc.integer({ min: 0, max: 76 });
const anyCard = fc.integer({ min: 1, max: 8 });
const anyMove = fc.oneof(
  { arbitrary: fc.record({ type: fc.constant("calls"), from: anyBall }), weight: 4 },
  { arbitrary: fc.record({ type: fc.constant("claim"), card: anyCard, overrule: fc.boolean() }), weight: 5 },
  {
    arbitrary: fc.record({ type: fc.constantFrom("undo", "undo", "next-stage", "previous-stage", "next-game") }),
    weight: 3,
  },
  fc.record({ type: fc.constant("word"), word: fc.string({ unit: "binary" }) }),
  fc.record({ type: fc.constant("correct"), call: fc.nat(9), ball: anyBall }),
  fc.record({ type: fc.constant("cards"), cards: fc.constantFrom("", "1-4", "2 3", "x") }),
  fc.record({ type: fc.constant("read-back"), numbers: fc.array(anyBall, { maxLength: 4 }) }),
  fc.record(
    { type: fc.constant("award"), name: fc.string(), card: anyCard, stage: fc.nat(2) },
    { requiredKeys: ["type"] },
  ),
  fc.record({ type: fc.constantFrom("withdraw", "name"), win: fc.nat(3), name: fc.string({ unit: "binary" }) }),
);
const anySettings = fc.record({
  balls: fc.constantFrom(75, 90),
  cage: fc.boolean(),
  lateClaims: fc.boolean(),
  bookPages: fc.constantFrom(null, 2),
});

test("random moves survive saving and loading, a refused one changes nothing, and prizes add up", () => {
  let prizesPaid = 0;
  const playRandomly = (settings, moves) => {
    const stages = ["line", "two-lines"].map((pattern) => ({ pattern, prize: { cents: 1001 } }));
    const start = () =>
      new BingoEvening({ ...settings, set: SET, games: [{ stages }] }, settings.cage ? {} : { seed: "s" });
    const kept = start();
    let loaded = start();
    const make = (evening, move) => {
      if (move.type === "next-game") return [evening.play({ type: "end" }), evening.nextGame()];
      if (move.type !== "calls") return evening.play({ ...move, card: move.card && idOf(move.card, settings.balls) });
      for (let i = 0; i < 25; i++)
        attempt(() => evening.play({ type: "call", ...(settings.cage && { ball: move.from + i }) }));
    };
    for (const move of moves) {
      const before = kept.save();
      if (!attempt(() => make(kept, move)).ok) expect(kept.save()).toEqual(before);
      attempt(() => make(loaded, move));
      loaded = reload(loaded);
      expect(loaded.view()).toEqual(kept.view());
      const standing = kept.view().stage.wins.filter((win) => win.status === "standing");
      expect(standing.reduce((total, win) => total + win.cents, 0)).toBe(standing.length > 0 ? 1001 : 0);
      prizesPaid += standing.filter((win) => !win.byHand).length;
    }
  };
  fc.assert(fc.property(anySettings, fc.array(anyMove, { maxLength: 25, size: "max" }), playRandomly), { numRuns: 50 });
  expect(prizesPaid).toBeGreaterThan(20);
});

test.each([
  [
    "prize in words",
    ({ settings }) => Object.assign(settings.games[0].stages[1].prize, { words: "a car" }),
    "as the prize of stage 2",
  ],
  ["currency", ({ settings }) => Object.assign(settings, { currency: "GBP" }), "as the prize of stage 1"],
  ["last game", ({ games }) => games.pop(), "saved with 2 games, but has 1"],
])("version 2 notices a changed %s", (_, change, reason) => {
  const evening = resumeEvening(readRecord(fixture("records/v2-bingo-scripted.json")));
  evening.nextGame();
  expect(verifyRecord(readRecord(changed(formatRecord(bingoRecord(evening)), change))).reason).toContain(reason);
});

test("a record says so if it holds fewer games than were planned", () => {
  const shortened = changed(EVENING, (record) => Object.assign(record, { games: [record.games[0]], private: false }));
  expect(verifyRecord(readRecord(shortened)).notes.at(-1)).toContain("this record holds 1");
});
