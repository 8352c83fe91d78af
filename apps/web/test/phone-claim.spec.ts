import { bingoCalls } from "@fairdraw/core/bingo/cards";
import { callBalls, claim, dialog } from "./helpers/caller.ts";
import { button, expect, ready, test, typeSeed, visit } from "./helpers/index.ts";

test("a phone card is daubed, reloaded, and has its claim accepted by the host", async ({ page: host, browser }) => {
  await host.clock.install();
  await visit(host, "/bingo/phones/");
  await host.getByLabel("Set code").fill("fall26");
  await host.getByLabel("Start at card").fill("2256");
  const link = await host.getByLabel("Link for this player").inputValue();
  await host.getByRole("link", { name: "Set up the caller for this set" }).click();
  await button(host, "Start calling").waitFor();
  await typeSeed(host, "friday");
  await button(host, "Start calling").click();

  const phone = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await phone.goto(link);
  await ready(phone);
  const id = await phone.getByText(/^\d+[A-Z]$/).innerText();
  const fullRow = phone.locator("tbody tr").filter({ hasNot: phone.getByRole("button", { pressed: false }) });
  let calls = 0;
  while ((await fullRow.count()) === 0) {
    await callBalls(host, 1);
    const square = button(phone, String(bingoCalls("friday").calls[calls++]));
    if (await square.isVisible()) await square.tap();
  }
  await phone.reload();
  await expect(fullRow).toHaveCount(1);
  await expect(phone.getByText(id, { exact: true })).toBeVisible();
  await phone.close();

  await claim(host, id);
  await expect(dialog(host).getByRole("status")).toContainText(`Card ${id} wins: it was complete on call ${calls}.`);
});
