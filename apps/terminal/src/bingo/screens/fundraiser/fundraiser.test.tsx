import { expect, test } from "vitest";
import { onlyRecord, showBingo } from "../../../../test/caller.tsx";
import { KEY } from "../../../../test/screen.tsx";

test("an evening keeps accounts, offers its raffle when it is due, and fills in the cash box", async () => {
  const screen = await showBingo();
  await screen.press("a", KEY.enter, "2", KEY.tab, "forty", KEY.enter);
  expect(screen.text()).toMatch(/\[forty.*✗/);
  await screen.press(KEY.ctrlU, "40", KEY.tab, "20", KEY.enter, "a", "4", "15", KEY.enter);
  expect(screen.text()).toContain("Raised $65.00: income $80.00, prizes $0.00, costs $15.00");

  await screen.press(
    KEY.escape,
    "r",
    KEY.enter,
    KEY.enter,
    KEY.enter,
    "1-10",
    KEY.enter,
    KEY.enter,
    "50/50",
    KEY.escape,
  );
  await screen.press("5", KEY.tab, KEY.tab, "1", KEY.enter, KEY.enter);
  expect(screen.text()).toMatch(/\$5\.00.*Start the evening before/);
  await screen.press(KEY.escape, KEY.escape, KEY.escape, KEY.enter, " ", "e", "y");
  await screen.sees("Raffle is next");
  await screen.press(KEY.enter, KEY.enter, KEY.enter, " ", "e", "y");
  expect(onlyRecord().host.scene).toEqual({ type: "raffle", raffle: 1 });

  await screen.press(KEY.escape, "a", KEY.up, KEY.enter);
  expect(screen.text()).toMatch(/Raised \$70\.00.*Owed Raffle: prize 1: \$5\.00/);
  await screen.press("s");
  expect(screen.text()).toContain("Raffle: tickets sold: $10.00 (10 × $1.00)");
  await screen.press(KEY.escape, "c", KEY.escape, "f");
  expect(screen.text()).toMatch(/Float \[20\.00.*Takings \[90\.00/);
  await screen.quit();
});
