import { readdirSync, writeFileSync } from "node:fs";
import { bingoCalls, bingoCard } from "@fairdraw/core/bingo/cards";
import { readyMadeList } from "@fairdraw/core/lists";
import { expect, test } from "vitest";
import { words } from "../../../../../packages/core/test/lists.ts";
import { saved } from "../../../test/bingo.ts";
import { onlyRecord, showBingo } from "../../../test/caller.tsx";
import { scratch } from "../../../test/command.ts";
import { KEY } from "../../../test/screen.tsx";

const { enter, escape: esc, tab } = KEY;

test("a pasted list is tidied when asked, previewed, handed out, and copied when an edit would spoil its cards", async () => {
  const screen = await showBingo();
  await screen.choose("Kind of bingo");
  await screen.press(enter, [...words(9), "word 1"].map((word) => `- ${word}\r`).join(""));
  await screen.press(esc);
  expect(screen.text()).toContain("Remove the bullets? (y/n)");
  await screen.press("y");
  expect(screen.text()).toMatch(/Add 15 more.*"word 1" is in the list more than once/);
  await screen.press("3");
  await screen.sees("games end in a tie");
  expect(
    screen
      .frame()
      .match(/word \d(?!")/g)
      .sort(),
  ).toEqual(words(9));
  await screen.press(enter);
  await screen.choose("Hand out cards");
  await screen.press("g", "Ann", enter, "s", scratch("links.txt"), enter);
  expect(screen.text()).toContain("Wrote the links");
  await screen.press(esc);
  await screen.press(esc);
  const before = onlyRecord();

  await screen.choose("Kind of bingo");
  await screen.press(enter, "t", "zebra", esc);
  await screen.press(enter);
  expect(screen.text()).toContain(`Cards of set ${before.settings.set} are out, and would stop working`);
  await screen.press("y");
  await screen.sees("10 items on 3×3 cards");
  const names = readdirSync(scratch("fairdraw")).filter((name) => name.endsWith(".json"));
  const records = names.map((name) => saved(scratch(`fairdraw/${name}`)));
  expect(records).toContainEqual(before);
  expect(new Set(records.map(({ settings }) => settings.set)).size).toBe(2);
});

test("a clue's answer shows only once it is revealed, and a claim shows the card", async () => {
  const list = readyMadeList("capitals");
  const { calls, clues } = bingoCalls("friday", { list });
  const [card, textOf] = [bingoCard("A1", 1, { list }), (item) => list.items[item - 1].text];
  const screen = await showBingo({ set: "A1" });
  await screen.choose("Kind of bingo");
  await screen.choose("Capitals");
  await screen.press(enter, enter);
  await screen.call(2);
  await screen.press("r");
  expect(screen.text()).toContain(`2. ${clues[1]} → ${textOf(calls[1])} 1. ${clues[0]} ─`);
  expect(screen.text()).not.toContain(textOf(calls[0]));
  await screen.call(20);
  await screen.press(card.id, enter);
  expect(screen.text()).toMatch(new RegExp(`Card ${card.id} .*${textOf(card.rows[0][0])}.*Free`));
});

test("the host is told which song to play, can hide that, and gets the whole order", async () => {
  writeFileSync(scratch("party.m3u"), words(9).join(".mp3\n"));
  const titles = bingoCalls("friday", { list: { items: words(9), size: 3 } }).calls.map((item) => `word ${item}`);
  const screen = await showBingo();
  await screen.choose("Kind of bingo");
  await screen.choose("Open a list");
  await screen.press(scratch("party.m3u"), tab, enter, "3", enter, enter);
  await screen.call();
  expect(screen.text()).toMatch(new RegExp(`Song 1 .*Play: ${titles[0]}`));
  await screen.press("t");
  expect(screen.text()).not.toContain(titles[0]);
  await screen.press("m");
  await screen.choose("Play order");
  expect(screen.text()).toContain(titles.map((title, place) => `${place + 1}) ${title}`).join(" "));
});
