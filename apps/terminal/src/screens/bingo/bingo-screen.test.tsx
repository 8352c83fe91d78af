import { bingoCalls, formatBall } from "@fairdraw/core/bingo";
import { expect, test } from "vitest";
import { showScreen } from "../../../test/screen.tsx";
import { BingoScreen } from "./bingo-screen.tsx";

test("balls come in the seed's order, and a board takes none of them", async () => {
  const [first, second] = bingoCalls("friday").calls.map((ball) => formatBall(ball, 75));
  const screen = await showScreen(<BingoScreen seed="friday" />);
  await screen.press(" b ");
  expect(screen.text()).toContain(`${second}, after ${first}`);
  expect(screen.text()).toMatch(/2 of 75 called.*Free/);
});

test.each([75, 90])("calling stops after all %i balls", async (balls) => {
  const screen = await showScreen(<BingoScreen balls={balls} />);
  await screen.press(" ".repeat(balls + 1));
  expect(screen.text()).toContain(`${balls} of ${balls} called`);
  expect(screen.text()).not.toMatch(/·|Space call/);
});

test("the seed stays secret until the host agrees to end the game", async () => {
  const screen = await showScreen(<BingoScreen seed="friday" />);
  await screen.press(" en");
  expect(screen.text()).toContain(bingoCalls("friday").seal);
  expect(screen.text()).not.toContain("friday");
  await screen.press("ey");
  expect(screen.text()).toContain("Seed friday");
});
