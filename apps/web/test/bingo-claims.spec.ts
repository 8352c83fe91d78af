import { bingoCard } from "@fairdraw/core/bingo/cards";
import { RECORD, SEED, SETTINGS, STEPS } from "../../../packages/core/test/scripted-evening.ts";
import {
  afterAMoment,
  claim,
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
} from "./helpers/caller.ts";
import { alerts, button, expect, expectAccessible, test } from "./helpers/index.ts";

const TOP_ROW = bingoCard(SET, 417).rows[0];
const verdict = (page) => dialog(page).getByRole("status");
const forTen = [{ stages: [{ pattern: "line", prize: { cents: 1000 } }] }];

/** How the host does each of the script's steps. */
const BY_HAND = {
  word: (page, { word }) => page.getByLabel("A lucky word").pressSequentially(`${word}\n`),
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
  async claim(page, { card, headline, reason }) {
    await claim(page, card);
    await expect(verdict(page).getByRole("paragraph")).toHaveText([headline, reason]);
  },
  accept: (page) => button(page, "Award it anyway").click(),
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
  await expectAccessible(page, "bingo-correction");
  await button(page, "Close").click();
  expect(await history(page)).toEqual(TOP_ROW);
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

test("shop-bought cards are read back, and wins are awarded and withdrawn by hand", async ({ page }) => {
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
  await button(page, /award the win/).dblclick();
  await expect(page.getByLabel("Win 1 · $10.00 · Awarded by hand")).toBeVisible();
  await button(page, "Play on").click();

  await button(page, "Winners").click();
  await button(page, "Withdraw Win 1").click();
  await page.getByText("Award a win by hand").click();
  await button(page, "Award the win").click();
  await expect(alerts(page)).toHaveText("Say who has won.");
  await page.keyboard.type("Table 4\n");
  await expect(page.getByLabel("Win 2 · $10.00 · Awarded by hand")).toHaveValue("Table 4");
  await expectAccessible(page, "bingo-winners");
  await page.getByLabel("Name", { exact: true }).pressSequentially("Ann\nBo\nCarmen\n");
  await button(page, "Close").click();
  await expect(page.getByText("Won by 4 players, $2.50 each: Table 4, Ann, Bo and Carmen")).toBeVisible();
});
