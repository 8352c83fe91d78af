import { bingoCard } from "@fairdraw/core/bingo/cards";
import { RECORD, SEED, SETTINGS, STEPS } from "../../../packages/core/test/scripted-evening.ts";
import {
  afterAMoment,
  callBalls,
  claim,
  confirm,
  dialog,
  endGame,
  eveningAt,
  expectCalled,
  history,
  openEvening,
  SET,
  savedRecord,
  startEvening,
  tally,
  typeWord,
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test } from "./helpers/index.ts";

const TOP_ROW = bingoCard(SET, 417).rows[0];
const verdict = (page) => dialog(page).getByRole("status");
const forTen = [{ stages: [{ pattern: "line", prize: { cents: 1000 } }] }];

/** How the host does each of the script's steps. */
const BY_HAND = {
  word: (page, { word }) => typeWord(page, `${word}\n`),
  async call(page, { times }) {
    await expect(button(page, "Call a ball")).toBeFocused();
    const before = Number.parseInt(await tally(page).textContent(), 10);
    for (let call = 0; call < times; call++) {
      await page.keyboard.press("Space");
      await afterAMoment(page);
    }
    await expectCalled(page, before + times);
  },
  undo: (page) => page.keyboard.press("u"),
  async claim(page, { card, headline, reason, effects }) {
    await claim(page, card);
    if (effects) await confirm(page, effects);
    await expect(verdict(page).getByRole("paragraph")).toHaveText([headline, reason]);
  },
  async accept(page, { effects }) {
    await button(page, "Award it anyway").click();
    await confirm(page, effects);
  },
  "play-on": (page) => button(page, "Play on").click(),
  "close-stage": (page) => button(page, /^No more claims/).click(),
  async award(page, { name }) {
    await button(page, "Winners").click();
    await page.getByText("Award a win by hand").click();
    await page.getByLabel("Name", { exact: true }).pressSequentially(`${name}\n`);
    await button(page, "Close").click();
  },
  end: endGame,
};

test("the scripted evening has the verdicts and the record that it has in the terminal", async ({ page }) => {
  await startEvening(page, SETTINGS, SEED);
  for (const step of STEPS) await test.step(step.type, () => BY_HAND[step.type](page, step));
  expect(await savedRecord(page)).toEqual(RECORD);
});

test("a cage's balls are typed and corrected, and a card is checked against them, with hints for the host", async ({
  page,
}) => {
  await openEvening(page, eveningAt(0, { cage: true, set: SET, games: forTen }));
  await page.keyboard.type(`${TOP_ROW.with(1, 75).join("\n")}\nu27\n`);
  await expect(alerts(page)).toContainText("from 1 to 75");
  await expectCalled(page, 5);
  await page.keyboard.type("17c");
  await expect(page.getByLabel("Ball from the cage")).toHaveValue("17c");
  await page.getByLabel("Ball from the cage").clear();

  const hints = page.getByRole("region", { name: "Hints for the host" });
  await expect(hints).toBeHidden();
  await button(page, "Hints").click();
  await expect(hints).toContainText("List the cards in play");
  await button(page, "Cards in play").click();
  await page.keyboard.type("417\n");
  await expect(hints).toContainText("1 of 1 card is one away. No winner has been missed.");
  await expectAccessible(page, "bingo-cage");

  await page.keyboard.type("c417b\n");
  await expect(verdict(page)).toContainText(`Card 417B does not win yet. It needs I-${TOP_ROW[1]}.`);
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(4);
  await expect(page.getByRole("cell", { name: /missing/ })).toHaveText(`${TOP_ROW[1]}, missing`);
  await expect(page.getByText("Any other claims?")).toBeHidden();
  await claim(page, "471B");
  await expect(dialog(page).getByRole("alert")).toContainText('"471B" is mistyped, or from another set');
  await expect(verdict(page)).toBeEmpty();
  await button(page, "Play on").click();

  await button(page, "History").click();
  await button(page, "O-75 call 2").click();
  await page.keyboard.type(`${TOP_ROW[1]}\n`);
  await page.getByLabel("A missed ball").pressSequentially("75\n");
  await expect(button(page, "O-75 call 2")).toBeVisible();
  await page.getByLabel("The call to swap it with").pressSequentially("6\n");
  await expectAccessible(page, "bingo-correction");
  await button(page, "O-75 call 6").click();
  await button(page, "Take it out").click();
  await expect(button(page, "Take it out")).toBeHidden();
  await button(page, "Close").click();
  expect(await history(page)).toEqual([0, 4, 1, 2, 3].map((place) => TOP_ROW[place]));
  await expect(hints).toContainText("Not claimed: 417B.");
  expect(page.workers()).toHaveLength(1);

  await button(page, "Cards in play").click();
  await page.getByRole("textbox", { name: "Cards in play" }).fill("1-200");
  await page.keyboard.press("Enter");
  await claim(page, "417B");
  await expect(verdict(page)).toContainText("it is not listed as in play");
  await button(page, "Overrule and accept it").click();
  await expect(page.getByRole("cell", { name: /winning/ })).toHaveCount(5);
  await page.getByLabel("Card 417B · $10.00").fill("Ann");
  await expectAccessible(page, "bingo-claim");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Won by Ann (417B) $10.00")).toBeVisible();
});

test("shop-bought cards are read back, and no share changes by hand before the host has seen how", async ({ page }) => {
  const evening = eveningAt(10, { games: forTen }, "friday");
  const { calls } = evening.view().game;
  const uncalled = [1, 2, 3].find((ball) => !calls.includes(ball));
  await openEvening(page, evening);
  await page.keyboard.type(`${calls.slice(7).join(" ")} ${uncalled}\n`);
  await expect(verdict(page)).toContainText(`B-${uncalled} was not called`);
  await expectAccessible(page, "bingo-read-back");
  await page.keyboard.type(`${calls.slice(0, 5).join(", ")}\n`);
  await expect(verdict(page)).toContainText("All called");
  await page.keyboard.press("Escape");
  await page.keyboard.press("c");
  await button(page, "They make the pattern").dblclick();
  await page.keyboard.type("17");
  await expect(page.getByRole("textbox", { name: "Numbers read back" })).toHaveValue("17");
  await page.getByLabel("Win 1 · $10.00").fill("Ann");
  await button(page, "Play on").click();

  await callBalls(page, 1);
  await page.keyboard.type(`${[...calls.slice(0, 4), (await history(page)).at(-1)].join(" ")}\n`);
  await expect(verdict(page)).toContainText("The prize has gone");
  await button(page, "They make the pattern").click();
  await button(page, "Let it share: Win 2").click();
  await expectAccessible(page, "bingo-question");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Win 1 · $10.00")).toBeVisible();
  await button(page, "Let it share: Win 2").click();
  await confirm(page, ["Ann goes from $10.00 to $5.00."]);
  await button(page, "Play on").click();

  await button(page, "Winners").click();
  await button(page, "Withdraw: Win 1").click();
  await confirm(page, ["Ann goes from $5.00 to nothing."]);
  await button(page, "Give back: Win 1").click();
  await confirm(page, ["Ann goes from nothing to $5.00."]);
  await page.getByText("Award a win by hand").click();
  await button(page, "Award the win").click();
  await expect(alerts(page)).toHaveText("Give the winner's name, or the card's id.");
  for (const name of ["Bo", "Carmen"]) {
    await page.keyboard.type(`${name}\n`);
    await confirm(page, [`${name} goes from nothing`]);
    await expect(page.getByLabel("Name", { exact: true })).toBeEmpty();
  }
  await expectAccessible(page, "bingo-winners");
  await button(page, "Close").click();
  await expect(page.getByText("Won by 4 players, $2.50 each: Ann, Bo, Carmen and others")).toBeVisible();
});
