import { bingoCard } from "@fairdraw/core/bingo/cards";
import { LANGUAGE_CODES } from "@fairdraw/core/languages";
import { listInWords } from "@fairdraw/core/words";
import { expect, test, vi } from "vitest";
import { onlyRecord, startCalling } from "../../test/caller.tsx";
import { fairdraw, refusal } from "../../test/command.ts";
import { KEY } from "../../test/screen.tsx";
import { LANGUAGE_FLAG } from "../shell/flags.ts";

const { id } = bingoCard("FALL26", 1);

test("the flag lists every language, and refuses another even where the room is shown nothing", () => {
  expect(LANGUAGE_FLAG[1]).toContain(listInWords(LANGUAGE_CODES, "or"));
  expect(refusal("bingo forecast --pattern line --cards 5 --language it")).toContain('en, es, fr or de, not "it"');
});

test("cards as text, a check and the patterns come in the room's language", () => {
  const cards = fairdraw("bingo cards --set FALL26 --count 1 --language es").lines;
  expect([cards[0], cards[4].trim().split(/ +/)[2]]).toEqual([`Cartón ${id}, serie FALL26`, "Libre"]);
  const check = fairdraw(`bingo --language de check ${id} --set FALL26 --pattern x --called 75`);
  expect([check.status, check.lines[0]]).toEqual([1, expect.stringContaining(`Karte ${id} gewinnt noch nicht`)]);
  const [heart] = JSON.parse(fairdraw("bingo patterns heart --language fr --json").stdout);
  expect(heart).toMatchObject({ name: "heart", title: "Cœur" });
});

test("the caller shows the room its own language", async () => {
  const screen = await startCalling({ language: "fr", set: "FALL26", pattern: "four-corners", prize: "12.50" });
  await screen.call(2);
  await vi.waitFor(() => expect(screen.text()).toMatch(/Quatre coins\s: 12,50.*Encore 73 boules.*Tirage 2/s));
  await screen.press(...id, KEY.enter);
  expect(screen.text()).toContain(`Le carton ${id} ne gagne pas encore`);
  expect(onlyRecord().settings.language).toBe("fr");
});

test("the winners, a share of the takings and the seal are in that language to the end", async () => {
  const screen = await startCalling({ language: "de", prize: "50%" });
  await screen.call(1);
  await screen.sees("der Einnahmen");
  await screen.press("m");
  await screen.choose("Award a win");
  await screen.press("Ann", KEY.enter, "e", "y");
  expect(screen.text()).toMatch(/Eine Linie: Ann.*Siegel \w{64} Startwert friday/);
  expect(screen.text()).not.toMatch(/by hand|% of the takings/);
});

test("a care home gets short 30-ball games at a slow pace, and its screen says nothing of seals", async () => {
  const screen = await startCalling({ careHome: true });
  expect(screen.text()).not.toMatch(/seal|seed|lucky/i);
  await screen.call(1);
  await screen.press("e", "y");
  expect(screen.text()).toContain("Game over, after 1 of 30 balls.");
  expect(screen.text()).not.toMatch(/seal|seed|proof/i);
  expect(onlyRecord()).toMatchObject({ settings: { balls: 30, careHome: true }, host: { pace: 15 } });
  expect(onlyRecord().settings.games).toHaveLength(3);
});
