import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { bingoCalls, bingoCard } from "@fairdraw/core/bingo/cards";
import { BALLS_75 } from "@fairdraw/core/bingo/variants";
import { drawProof, proofLink, resumeEvening } from "@fairdraw/core/records";
import { renderSVG } from "uqr";
import { expect, test } from "vitest";
import { CALLS, SCRIPT, saved } from "../../../test/bingo.ts";
import { onlyRecord, showBingo, startCalling } from "../../../test/caller.tsx";
import { fairdraw, scratch } from "../../../test/command.ts";
import { KEY } from "../../../test/screen.tsx";

const { enter, escape: esc, tab } = KEY;
const FRIDAY = { set: "FALL26" };
const call = (number) => `Call ${number}: ${BALLS_75.nameOf(CALLS[number - 1])}`;
const callsSaved = () => onlyRecord().games.at(-1).results.calls.length;

test("Enter shows the game, the word is asked for under the whole seal, and Space calls", async () => {
  const screen = await startCalling();
  const { seal, seed } = onlyRecord().games[0];
  expect(screen.text()).toMatch(new RegExp(`Any line.*Eyes down.*Seal ${seal.slice(0, 12)}…`));
  await screen.press("w");
  expect(screen.frame()).toMatch(new RegExp(`█ ▄▄▄▄▄ █.*${seal.slice(0, 32)}.*${seal.slice(32)}`, "s"));
  await screen.press("Clover", enter);
  await screen.call(2);
  const [first, second] = bingoCalls(seed, { word: "clover" }).calls.map(BALLS_75.nameOf);
  expect(screen.text()).toContain(`Call 2: ${second} Before it: ${first}`);
  expect(screen.text()).toContain(`Seal ${seal.slice(0, 12)}… (typed seed) · Lucky word: clover`);
});

test("the scripted evening gives its verdicts and its record", async () => {
  const flags = {
    title: "Fall fair",
    set: "FALL26",
    cards: "1-60",
    lateClaims: false,
    game: ["line=25,four-corners=a hamper"],
  };
  const screen = await startCalling({ ...flags, seed: SCRIPT.SEED });
  const agree = async (effects) => {
    if (!effects) return;
    expect(screen.text()).toContain(`(y/n) ${effects.join(" ")}`);
    await screen.press("y");
  };
  const play = {
    word: ({ word }) => screen.press("w", word, enter),
    call: ({ times }) => screen.call(times),
    undo: () => screen.press("u"),
    async claim({ card, headline, reason, effects }) {
      await screen.press("c", card, enter);
      await agree(effects);
      const besideTheCard = screen
        .frame()
        .split("\n")
        .slice(2, 10)
        .map((line) => line.slice(30).trim());
      expect(besideTheCard.join(" ")).toContain(`${headline === "Bingo!" ? "✓" : "✗"} ${headline} ${reason}`);
    },
    async accept({ effects }) {
      expect(screen.text()).toContain("y award it anyway");
      await screen.press("y");
      await agree(effects);
      expect(screen.text()).toMatch(/✓ Awarded.*Won by 3 players, \$8.34 or \$8.33 each: 17C, 56P, 21Z/);
    },
    "play-on": () => screen.press(esc),
    "close-stage": () => screen.press(enter, "n"),
    award: ({ name }) => screen.press("m", KEY.down, enter, "a", name, enter),
    end: () => screen.press("ey"),
  };
  for (const step of SCRIPT.STEPS) await play[step.type](step);
  expect(onlyRecord()).toEqual(SCRIPT.RECORD);
});

test("a digit starts a claim, so the letter of an id is never a command, and a winner can be named", async () => {
  const screen = await startCalling({ ...FRIDAY, game: ["line,x"] });
  await screen.press("355A");
  expect(screen.text()).toContain("Card id [355A▏");
  await screen.press(esc);
  await screen.call();
  await screen.press("181U", enter, "m", KEY.down, enter, "a", enter, "w", "Ann", enter, enter, "180N", enter);
  expect(screen.text()).toMatch(/stage 1 of 2.*Card 180N.*Call 1:.*Won by Ann/);
  await screen.press(enter, "y");
  expect(screen.text()).toContain("Card id [▏");
  await screen.press(esc, "e", "53Y");
  expect(screen.text()).toContain("Card id [53Y▏");
  await screen.press(esc, "m", KEY.down, enter, "d", "53Y", enter);
  expect(screen.text()).toContain("Withdraw this win?");
});

test("a share changes only on yes, a withdrawn win comes back whole, and a tie of long names is not cut off", async () => {
  const screen = await startCalling({ prize: "10" });
  const [ann, bo] = ["Ann", "Bo"].map((name) => `${name} of the table by the east door`);
  const award = (name) => screen.press("m", KEY.down, enter, "a", name, enter);
  await screen.call();
  await award("");
  expect(screen.text()).toContain("Give the winner's name");
  await screen.press(ann, enter);
  await award(bo);
  await screen.press("n");
  expect(screen.text()).toContain(`Won by ${ann}, $10.00`);
  await award(bo);
  await screen.press("y", "m", KEY.down, enter, KEY.down, "dy", "g");
  expect(screen.text()).toContain(`${bo} goes from nothing to $5.00`);
  await screen.press("y", esc);
  expect(screen.text()).toContain("Won by 2 players, $5.00 each. See m, Winners.");
});

test("a cage's history takes a missed ball, loses a wrong one and swaps two", async () => {
  const screen = await startCalling({ cage: true });
  await screen.press("1", enter, "2", enter, "3", enter);
  for (const [title, ...keys] of [
    ["Insert", "2", tab, "9"],
    ["Remove a", "1"],
    ["Swap", "1"],
  ]) {
    await screen.press("m");
    await screen.choose(title);
    await screen.press(...keys, enter);
  }
  expect(onlyRecord().games[0].results.calls).toEqual([3, 2, 9]);
});

test("after an early end any stage can be awarded, and an extra game is asked for and can be removed", async () => {
  const screen = await startCalling({ ...FRIDAY, game: ["line,x=5"] });
  await screen.press("ey", "m", KEY.down, enter, "a", "Ann", tab, tab, "2", enter);
  expect(screen.text()).toContain("Letter X: Ann, $5.00");
  await screen.press(enter, enter, " ");
  expect(screen.text()).toContain("Play one more?");
  await screen.press("y", "m");
  await screen.choose("Remove this game");
  expect(screen.text()).toMatch(/Game 1 of 1.*The last game is over/);
});

test("a change after the lucky word is warned of until the next ball", async () => {
  const screen = await startCalling({ ...FRIDAY, cards: "1-20" });
  await screen.press("w", "owl", enter, "m");
  await screen.choose("Cards in play");
  await screen.press(", 30", enter);
  expect(screen.text()).toContain("! Game 1: the cards in play were changed after the lucky word");
  await screen.call();
  expect(screen.text()).not.toContain("were changed");
});

test("a latecomer gets a card without leaving the game, and a claim shows the holder's name", async () => {
  const screen = await startCalling({ ...FRIDAY, cards: "1-416" });
  await screen.call();
  await screen.press("m");
  await screen.choose("Hand out cards");
  await screen.press("g", "Cy", enter);
  expect(screen.text()).toMatch(/█ ▄▄▄▄▄ █.*Cy \(card 417B\).*http:.*No other device/);
  await screen.press(esc, esc, "417B", enter);
  expect(screen.text()).toContain("✗ Not yet · Cy");
  await screen.press("m");
  await screen.choose("Forecast");
  await screen.sees(/Game 1: Any line\s+Half of games.*With 417 cards/s);
});

test("Space that is hit twice or held down calls once", async () => {
  const screen = await startCalling(FRIDAY);
  await screen.press("  ");
  await screen.wait(660);
  await screen.press(" ");
  expect(callsSaved()).toBe(1);
});

test("auto-call keeps the pace that - and + set, and Space, a question and the help each pause it", async () => {
  const screen = await startCalling(FRIDAY);
  await screen.press("a", "--+");
  for (const [place, keys] of [" ", "a", `c${esc}`, `?${esc}`].entries()) {
    await screen.wait(7000);
    await screen.sees(call(place + 1));
    expect(screen.text()).toContain("Auto-call every 7 s");
    await screen.press(keys);
    await screen.wait(3_600_000);
    expect([callsSaved(), screen.text()]).toEqual([place + 1, expect.stringContaining("Auto-call paused")]);
    await screen.press("a");
  }
});

test("the history has room for all 90 balls, and with none left no key calls", async () => {
  fairdraw("bingo --seed friday --balls 90", "\n".repeat(90));
  const screen = await startCalling();
  expect(screen.text()).toContain("0 balls left");
  expect(screen.text()).not.toMatch(/Space|✗/);
  await screen.press("h");
  expect(screen.text().match(/\d+\. /g)).toHaveLength(90);
});

test("undo brings the same ball again, and no word after it", async () => {
  const screen = await startCalling(FRIDAY);
  await screen.call();
  await screen.press("u");
  expect(screen.text()).toContain(`Took back ${BALLS_75.nameOf(CALLS[0])}.`);
  expect(screen.text()).not.toContain("w lucky word");
  await screen.call();
  expect(screen.text()).toContain(call(1));
});

test("a game that was left at ball 20 is offered first, and comes back paused", async () => {
  fairdraw("bingo --seed friday", "\n".repeat(20));
  const screen = await showBingo();
  await screen.press(enter);
  await screen.wait(3_600_000);
  expect(screen.text()).toContain(call(20));
  expect(screen.text()).toContain("Auto-call paused");
  expect(callsSaved()).toBe(20);
});

test("a cage's balls are typed, refused and corrected, and an unlisted card can be accepted", async () => {
  const screen = await startCalling({ cage: true, set: "FALL26", cards: "1-200" });
  await screen.press("8", enter, "i18", enter, "G54", enter, " 67", enter, "B40", enter);
  expect(screen.text()).toContain("40 is under N");
  await screen.press(esc, "c", "471B", enter);
  expect(screen.text()).toMatch(/471B.*mistyped/);
  await screen.press(KEY.ctrlU, "417B", enter);
  expect(screen.text()).toContain("( 8) <17> Free (54) (67)");
  await screen.press("m");
  await screen.choose("Correct a call");
  await screen.press("2", tab, "17", enter, "c", "417B", enter);
  expect(screen.text()).toMatch(/Not in play.*\[ 8\] \[17\] Free \[54\] \[67\]/);
  await screen.press("y");
  expect(screen.text()).toContain("Won by card 417B");
});

test("a shop-bought card is read back, awarded and withdrawn", async () => {
  const screen = await startCalling({ cage: true, prize: "5" });
  await screen.press("1", enter, "c", "1 2", enter);
  expect(screen.text()).toContain("B-2 was not called");
  await screen.press("c", "1", enter, "y", "Bo", enter);
  expect(screen.text()).toContain("Won by Bo, $5.00 ─");
  await screen.press("m");
  await screen.choose("Winners");
  await screen.press("dy");
  expect(screen.text()).toContain("Bo, Withdrawn");
});

test("a read-back can still be awarded after Esc, and a later one is plainly no prize until it is let in", async () => {
  const screen = await startCalling({ cage: true, prize: "10" });
  await screen.press("1", enter, "c", "1", enter, esc, "c", esc, "y", "Ann", enter);
  await screen.press("2", enter, "c", "2", enter, "y", "Bo", enter);
  expect(screen.text()).toMatch(/✗ The prize has gone.*Won by Ann, \$10.00/);
  await screen.press("yy");
  expect(screen.text()).toMatch(/✓ Bingo!.*Won by 2 players, \$5.00 each/);
});

test("hints are hidden until asked for, and follow the cards in play", async () => {
  const screen = await startCalling({ ...FRIDAY, cards: "1-20" });
  await screen.call();
  expect(screen.text()).not.toContain("one away");
  await screen.press("m");
  await screen.choose("Show hints");
  await screen.press("m");
  await screen.choose("Cards in play");
  await screen.press(", 31-40", enter);
  expect(screen.text()).toContain("0 of 30 cards one away");
});

test("End asks first, then shows the proof, the report and the next game's pattern", async () => {
  const seed = "secret".repeat(8);
  const screen = await startCalling({ game: ["line", "x=3"], seed });
  await screen.call();
  await screen.press("e", enter, "n");
  expect(screen.text()).not.toContain(seed);
  await screen.press("ey");
  expect(screen.text()).toContain(`Seed ${seed}`);
  expect(screen.text()).toContain("/verify/#v=1");
  await screen.press("p");
  expect(screen.text()).toMatch(/Phones cannot open the proof link.*share the record instead: .*fairdraw/);
  await screen.press(esc, "r", "s", scratch("winners.csv"), enter);
  expect(readFileSync(scratch("winners.csv"), "utf8")).toContain("No winner");
  await screen.press(esc, enter);
  expect(screen.text()).toMatch(/Game 2 of 2.*Letter X for \$3\.00/);
});

test("with a site that phones can reach, the proof is a QR code, offered as a file where it does not fit", async () => {
  const screen = await showBingo();
  await screen.choose("Options");
  await screen.press(tab.repeat(5), "https://example.org/", enter, enter, "w", "w".repeat(60), enter, "ey", "p");
  expect(screen.text()).toContain("needs a window of 80×");
  await screen.press("f", scratch("proof.svg"), enter);
  const proof = proofLink("https://example.org/", drawProof(resumeEvening(onlyRecord()).view().game, { balls: 75 }));
  expect(readFileSync(scratch("proof.svg"), "utf8")).toBe(renderSVG(proof, { border: 4 }));
});

test("a failed save is shown, the game goes on, and it can be saved elsewhere", async () => {
  const screen = await startCalling(FRIDAY);
  rmSync(scratch("fairdraw"), { recursive: true });
  writeFileSync(scratch("fairdraw"), "");
  await screen.call();
  expect(screen.text()).toMatch(new RegExp(`NOT SAVED.*${call(1)}.*not a folder`));
  for (const keys of ["q", "?q", "eq", "hq"]) {
    await screen.press(keys);
    expect(screen.text()).toContain("The last moves are NOT saved");
    await screen.press("n");
  }
  await screen.press("m");
  await screen.choose("Save elsewhere");
  await screen.press(scratch("rescued.json"), enter);
  expect(screen.text()).not.toContain("NOT SAVED");
  expect(saved(scratch("rescued.json")).games[0].results.calls).toEqual([CALLS[0]]);
});

test.each([75, 90])("the longest texts stay text and fit the screen with %i balls", async (balls) => {
  const long = `\u001b[2J<b>${"wide 界".repeat(130)}`;
  const flags = {
    balls: String(balls),
    title: long,
    prize: long,
    pattern: "coverall",
    set: "A",
    cards: "1",
    seed: long,
  };
  const screen = await startCalling(flags);
  expect(screen.text()).toContain("\\u001b[2J<b>");
  await screen.press("w", "w".repeat(1000), enter);
  await screen.call();
  await screen.press("c", bingoCard("A", 1_000_000, { balls }).id, enter);
  await screen.press("?");
  await screen.press(esc, "m");
  await screen.choose("Award a win");
  await screen.press("n".repeat(1000), tab, "1", enter);
  await screen.press(KEY.ctrlU, enter);
  for (const key of ["e", "y", "p", esc, "r", KEY.down]) await screen.press(key);
  expect(screen.text()).toContain("Lines 2 to");
});

test("the report opens the cash box with the evening's prizes", async () => {
  const screen = await startCalling({ ...FRIDAY, currency: "GBP", game: ["line=2.50"] });
  await screen.press("m");
  await screen.choose("Award a win");
  await screen.press(tab, "417B", enter, "ey", "r", "c", "250");
  await screen.sees("Game 1, Any line: card 417B");
  await screen.sees("£2.50 as 250 × 1p");
});

test("an earlier game's winners are named, withdrawn and awarded from the winners page", async () => {
  const screen = await startCalling({ ...FRIDAY, game: ["line=10,x", "line"] });
  await screen.press("m", KEY.down, enter, "a", tab, "417B", enter, enter, "n");
  await screen.press("ey", enter);
  await screen.call();
  await screen.press("m", KEY.down, enter);
  await screen.sees("Win 1.1 (Any line)");
  await screen.press(enter, "Table 1", enter, "d");
  await screen.sees("Table 1 (417B) goes from $10.00 to nothing");
  await screen.press("y", "a", "Table 2", tab, tab, "3", tab, "1", enter);
  await screen.sees("The stage must be a whole number from 1 to 2");
  await screen.press(KEY.backspace, "1", enter);
  expect(onlyRecord().games.map((game) => game.results.wins[0])).toMatchObject([
    [
      { name: "Table 1", status: "withdrawn" },
      { name: "Table 2", byHand: true, cents: 1000 },
    ],
    [],
  ]);
});

test("the longest form fits a game of 90 balls, with a mistake in it", async () => {
  const screen = await startCalling({ balls: "90", set: "FALL26", game: ["line,house", "line,house"] });
  await screen.call(1);
  await screen.press("ey", enter);
  await screen.call(1);
  await screen.press("m");
  await screen.choose("Award a win");
  await screen.press(tab, "77", enter);
  expect(screen.text()).toMatch(/"77" is mistyped.*Stage.*Game/);
});
