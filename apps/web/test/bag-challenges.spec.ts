import { readFileSync } from "node:fs";
import { readPdf } from "@fairdraw/print/read-pdf";
import { alerts, button, expect, expectAccessible, test, visit } from "./helpers/index.ts";

test("a teacher's link and worksheet have the same challenges, and a pupil's work survives a reload", async ({
  page,
}) => {
  const question = page.getByRole("main").getByRole("heading", { level: 2 });
  const news = page.getByRole("main").getByRole("status");
  const add = (name) => button(page, new RegExp(`^Add a ${name}`));
  await visit(page, "/bag/");
  await page.getByRole("link", { name: "Try the challenges" }).click();
  await expect(button(page, "Start")).toBeVisible();
  await expectAccessible(page, "challenge-levels");
  await page.getByRole("link", { name: /^For teachers/ }).click();
  await page.getByLabel("Level 2").check();
  await page.getByLabel("Seed").fill("42");
  await page.reload();
  const link = await page.getByLabel("Link for the class").inputValue();
  expect(link).toMatch(/\/bag\/challenges\/#seed=42&level=2&v=1$/);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download the PDF").click()]);
  expect((await readPdf(readFileSync(await file.path())))[0].words).toContain("Make 16¢ with the fewest coins.");
  await expectAccessible(page, "challenge-teacher");

  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(link);
  await expect(question).toHaveText("Challenge 1 of 10: Make 16¢ with the fewest coins.");
  await expect(button(page, "Show me")).toBeDisabled();
  await add("nickel").click({ clickCount: 3 });
  await add("penny").click();
  await expect(button(page, "Check")).toBeInViewport({ ratio: 1 });
  await button(page, "Check").click();
  await page.reload();
  await expect(news).toContainText("What could you swap for 2 nickels?");
  await expectAccessible(page, "challenge");
  for (const _ of [1, 2, 3]) await button(page, "Take back a nickel").first().press("Enter");
  await expect(add("nickel")).toBeFocused();
  await page.keyboard.press("Enter");
  await add("dime").click();
  await button(page, "Check").dblclick();
  await expect(news).toHaveText("Right! 16¢ takes just 3 coins.");
  await button(page, "Next").press("Enter");
  await expect(question).toBeFocused();

  await page.goto(link.replace("level=2", "level=3"));
  await expect(question).toContainText("A sticker costs 7¢");
  await page.goto(link.replace("level=2", "level=4"));
  await expect(alerts(page)).toContainText("The level must be 1");
  await button(page, "Carry on").click();
  await expect(question).toContainText("Challenge 2 of 10: Make 28¢");
});
