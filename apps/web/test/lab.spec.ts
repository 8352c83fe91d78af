import { range } from "@fairdraw/core/base";
import { createRandom, take } from "@fairdraw/core/random";
import { alerts, button, expect, expectAccessible, tabTo, test, visit } from "./helpers/index.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const logPanel = (page) => region(page, "Check a log of real draws");

/** Six balls a day from 2020-01-01, from a pool that may depend on the day. */
function lotteryLog(draws, poolOn = (_day) => 49) {
  const random = createRandom("lab");
  const rows = range(0, draws - 1).map((day) => {
    const date = new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10);
    return [date, ...take(range(1, poolOn(day)), 6, random).sort((a, b) => a - b)].join(";");
  });
  return ["Date;N1;N2;N3;N4;N5;N6", ...rows].join("\r\n");
}

test.beforeEach(({ page }) => visit(page, "/lab/"));

test("by keyboard, Fairdraw's shuffle passes and the broken one is caught, and a long race can be cancelled", async ({
  page,
}) => {
  const shuffles = page.getByLabel("Shuffles", { exact: true });
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Seed", { exact: true }).fill("lab");
  await shuffles.fill("many");
  await tabTo(page, button(page, "Shuffle both"));
  await page.keyboard.press("Enter");
  await expect(shuffles).toHaveAccessibleDescription(/whole number/);
  await shuffles.fill("");
  await page.keyboard.press("Enter");
  const [fair, broken] = [region(page, "Fairdraw's shuffle"), region(page, "Swap with any position")];
  await expect(fair).toContainText("Pass. No bias found in 20,000 draws.");
  await expect(broken).toContainText(/Fail\. Bias found in 20,000 draws: .* Likely cause: swapping with any position/);
  await expect(broken.getByRole("img")).toHaveAccessibleName(/of 2704 squares, \d\d+ are far above/);
  await expect(page.getByRole("status").first()).toContainText("Swap with any position: Fail.");
  const pictures = await page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(pictures[0]).not.toBe(pictures[1]);
  await broken.getByText("The tests").click();
  await expect(broken.getByRole("row", { name: /^position .* Failed/ })).toBeVisible();
  await expectAccessible(page, "lab-race");

  await page.getByLabel("Compare Fairdraw with").selectOption("16-bit seed");
  await expect(fair).not.toContainText("Pass");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await shuffles.fill("1,000,000,000");
  await button(page, "Shuffle both").click();
  await expect(region(page, "16-bit seed")).toContainText(/\d,000 shuffles so far/);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByText("Pass.")).toHaveCount(0);
});

test("a chosen or dropped log is audited without being sent, and options settle what it leaves open", async ({
  page,
}) => {
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a log").click();
  const buffer = Buffer.from(`\ufeff"Club ""A""; 2020"\r\n${lotteryLog(100)}\r\n2021-01-01;1;2;x;4;5;6`, "utf16le");
  await (await chooser).setFiles({ name: "<b>club</b>.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("heading", { name: "<b>club</b>.csv" })).toBeVisible();
  await expect(alerts(page)).toContainText('Line 103: "x" is not the number of a ball');
  await expect(alerts(page)).toContainText("with “Leave out bad rows”");
  await expect(page.getByRole("checkbox", { name: "Column 2 N1" })).toBeChecked();
  await page.getByText("Options for reading", { exact: true }).click();
  await page.getByLabel("Leave out bad rows").check();
  await button(page, "Check with these options").click();
  await expect(logPanel(page)).toContainText(/Skipped 1 bad row\. Line 103.*Each row is a draw of 6 from 1-49/);
  await expect(alerts(page)).toHaveCount(0);

  const grown = lotteryLog(900, (day) => (day < 366 ? 39 : 49));
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "grown.csv"));
    return transfer;
  }, grown);
  await logPanel(page).dispatchEvent("drop", { dataTransfer });
  await expect(logPanel(page)).toContainText(/Inconclusive\..*“First day” set to 2021-01-0/);
  await expect(page.getByLabel("Leave out bad rows")).not.toBeChecked();
  await expectAccessible(page, "lab-log");
  await page.getByLabel("First day").fill("soon");
  await button(page, "Check with these options").click();
  await expect(page.getByLabel("First day")).toHaveAccessibleDescription(/"soon" is not a date/);
  await page.getByLabel("First day").fill("1 Jan 2021");
  await button(page, "Check with these options").click();
  await expect(logPanel(page)).toContainText("Pass. No bias found in 534 draws.");

  const random = createRandom("desks");
  const rolls = range(1, 300).map(() => `${1 + random.below(4)},${Math.min(6, 1 + random.below(8))}`);
  const desks = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(["Tisch,Wurf", ...rolls].join("\n")) };
  await logPanel(page).locator("input[type=file]").setInputFiles(desks);
  await expect(logPanel(page)).toContainText("It is not plain which");
  await button(page, "Column 1").click();
  await expect(logPanel(page)).toContainText("Pass. No bias found in 300 draws.");
  await page.getByRole("checkbox", { name: "Column 1 Tisch" }).uncheck();
  await expect(logPanel(page)).not.toContainText("How it was read");
  await page.getByRole("checkbox", { name: "Column 2 Wurf" }).check();
  await expect(logPanel(page)).toContainText(/Fail\. .* 6 comes up \d+% too often/);
  await expect(page.getByRole("img", { name: "How often each outcome came" })).toContainText("(high)");
  await expect(logPanel(page)).not.toContainText("--", { useInnerText: true });
  await expectAccessible(page, "lab-die");
  expect(sent).toEqual([]);
});
