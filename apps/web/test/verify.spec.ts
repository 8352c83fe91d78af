import { readFileSync } from "node:fs";
import { bingoRecord, drawProof, formatRecord, proofLink, verifyRecord } from "@fairdraw/core/records";
import { chooseFile, eveningAt, fixture, SET } from "./helpers/caller.ts";
import { alerts, expect, expectAccessible, test, visit } from "./helpers/index.ts";

const ONE_LINE = [{ pattern: "line" }];

function proofOf(seed) {
  const evening = eveningAt(0, {}, seed);
  evening.play({ type: "word", word: "<b>owl" });
  for (let call = 0; call < 18; call++) evening.play({ type: "call" });
  evening.play({ type: "end" });
  return drawProof(evening.view().game, { balls: 75 });
}

test("a proof link shows its seal, word and calls, and one that was tampered with names the place", async ({
  page,
}) => {
  const proof = proofOf();
  await visit(page, proofLink("/", proof));
  await expect(alerts(page)).toContainText("The calls match the seal");
  await expect(page.getByRole("definition")).toHaveText([proof.seal, "<b>owl", proof.seed]);
  await expect(page.getByRole("list", { name: "The calls in order" }).getByRole("listitem")).toHaveCount(18);
  await expectAccessible(page, "verify-sealed");

  await page.goto(proofLink("./", { ...proof, calls: proof.calls.with(4, proof.calls[5]) }));
  await expect(alerts(page)).toContainText("This does not check outCall 5 is given as");
  await expectAccessible(page, "verify-wrong");
  await page.goto(proofLink("./", proof).slice(0, -12));
  await expect(alerts(page)).toContainText("cut off or damaged");

  await page.getByLabel("A proof link").fill(proofLink("/", proofOf("friday")));
  await page.keyboard.press("Enter");
  await expect(alerts(page)).toContainText("Consistent, but not sealed");
});

test("saved files of all three games are replayed, an open game's seed stays out of sight, and a bad file fails", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/verify/");
  await expect(page.getByLabel("A proof link")).toBeInViewport();
  await expect(page.getByText("Choose a record")).toBeInViewport();
  for (const [name, shown] of [
    ["heads", "5 for the player, 6 for the computer"],
    ["poker", "Qs Jd 8c Tc Ks, high card, wins"],
    ["bingo-cage", "real cage"],
  ]) {
    await chooseFile(page, fixture(name));
    await expect(page.getByRole("main")).toContainText(shown);
    await expect(alerts(page)).toContainText("Consistent, but not sealed");
  }
  await chooseFile(page, fixture("bingo-evening"));
  await expect(alerts(page)).toContainText("The calls match the seal");
  const { games } = JSON.parse(readFileSync(fixture("bingo-evening"), "utf8"));
  await expect(page.getByRole("list", { name: "Seals and words" })).toContainText(`word owl, seal:${games[0].seal}`);
  await expect(page.getByText("keep it private")).toBeVisible();
  expect(await page.content()).not.toContain(games[1].seed.slice(0, 8));
  await expectAccessible(page, "verify-file");

  const evening = eveningAt(0, { set: SET, bookPages: 2, games: [{ stages: ONE_LINE }, { stages: ONE_LINE }] });
  evening.play({ type: "word", word: "owl" });
  evening.play({ type: "cards", cards: "1-300" });
  evening.play({ type: "award", card: "417B" });
  const record = bingoRecord(evening);
  await chooseFile(page, { text: formatRecord(record) });
  const { notes } = verifyRecord(record);
  expect(notes).toHaveLength(2);
  for (const note of notes) await expect(page.getByText(note)).toBeVisible();
  await expect(page.getByRole("row", { name: /417B/ })).toContainText("Book 209");

  const text = readFileSync(fixture("bingo-evening"), "utf8");
  await chooseFile(page, { text: text.replace('"ball": 27', '"ball": 28') });
  await expect(alerts(page)).toContainText(/does not check out.*Game 1, move 6/);
  await chooseFile(page, { text: text.slice(0, 500) });
  await expect(alerts(page)).toContainText("cut off or damaged");
});
