import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { saved } from "../../../test/bingo.ts";
import { stopTheClock } from "../../../test/caller.tsx";
import { scratch } from "../../../test/command.ts";
import { KEY, showScreen } from "../../../test/screen.tsx";
import { RaffleScreen } from "./raffle-screen.tsx";

test("a raffle goes from its set-up, through a mistake and an absent winner, to its proof", async () => {
  const wait = stopTheClock();
  const screen = await showScreen(<RaffleScreen seed="42" />);
  const reveal = async () => {
    expect(screen.text()).toContain("Drawing…");
    while (screen.text().includes("Drawing…")) await wait(250).then(() => screen.press("x"));
  };
  await screen.press(KEY.enter, "Blue 1-250, Blue 201-420", KEY.enter);
  expect(screen.text()).toMatch(/\[Blue 1-250, Blue 201-420.*201–250 would be in the drum twice/);
  await screen.press(
    KEY.ctrlU,
    "Blue 1-250, Red 301-420",
    KEY.enter,
    KEY.enter,
    "Hamper",
    KEY.enter,
    "Wine",
    KEY.escape,
  );
  await screen.press(KEY.escape);
  expect(screen.text()).toContain("this one is not. Leave it?");
  await screen.press("n", KEY.enter);
  expect(screen.text()).toMatch(/370 tickets\..*Hamper Wine.*120 tickets, Red 301-420/);
  await screen.press(KEY.enter, "  ");
  expect(screen.text()).not.toContain("171");
  await reveal();
  expect(screen.text()).toMatch(/1 of 2 prizes drawn.*Blue 171/);
  await screen.press("r");
  expect(screen.text()).toContain("Blue 171 is recorded as absent");
  await screen.press("y");
  await reveal();
  await screen.press("e", "y");
  expect(screen.text()).toMatch(/Hamper: Blue 173\. Drawn again; absent: Blue 171 2\. Wine: not drawn.*Seed 42/);
  const name = readdirSync(scratch("fairdraw")).find((it) => it.endsWith(".json"));
  expect(saved(scratch(`fairdraw/${name}`)).moves.map(({ type }) => type)).toEqual(["draw", "redraw", "end"]);
});
