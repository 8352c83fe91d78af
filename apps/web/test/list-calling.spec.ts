import { bingoCalls, bingoCard } from "@fairdraw/core/bingo/cards";
import { cardLink } from "@fairdraw/core/bingo/phones";
import { variantOf } from "@fairdraw/core/bingo/variants";
import {
  afterAMoment,
  callBalls,
  calledBoard,
  claim,
  dialog,
  download,
  endGame,
  eveningAt,
  expectCalled,
  openEvening,
  openProjector,
  SEALED_SEED,
  SET,
  typeWord,
} from "./helpers/caller.ts";
import { button, expect, expectAccessible, ready, test, visit } from "./helpers/index.ts";
import { speechStandIn } from "./helpers/stand-ins.ts";

/** One grey pixel. */
const LOGO =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";

const AWKWARD = [
  "Hippopotomonstrosesquippedalio",
  "the quick brown fox jumps over the lazy dog and runs home",
  "WWWWWW MMMMMM",
  "Жужжащий шмель",
  "שלום עולם!",
  "<b>bold</b>",
  "👩🏽‍🚀",
  "🇲🇽",
];
const NAMES = Array.from({ length: 16 }, (_, place) => `Zebu-${String.fromCharCode(97 + place)}`);

/** Every text on the page that spills out of the box that it was fitted to. */
function spilt(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("[style*='--whole']")]
      .filter(
        (text) => text.offsetHeight > text.parentElement.offsetHeight + 1 || text.scrollWidth > text.clientWidth + 1,
      )
      .map((text) => text.textContent),
  );
}

test("clues are called to a projector, revealed, claimed from a phone and proved", async ({ page, context }) => {
  const items = [...AWKWARD, ...NAMES].map((text, place) => ({
    text,
    clues: [`Riddle ${place}: ${"what can it be? ".repeat(11)}`],
  }));
  const list = { items };
  const { nameOf, cluesOf } = variantOf({ list });
  const order = bingoCalls(SEALED_SEED, { list }).calls;
  const branding = { logo: LOGO, sponsor: "With thanks to the bakery", accent: "#1a237e" };
  await context.addInitScript(speechStandIn);
  await openEvening(page, eveningAt(0, { list, set: SET, cards: "1-20", branding }));
  await button(page, "Voice").click();
  await page.getByLabel("Say each call aloud").check();
  await button(page, "Close").click();
  const projector = await openProjector(page);
  await expect(projector.getByText(branding.sponsor)).toBeVisible();
  await expect(projector.getByRole("img", { name: "The evening’s logo" })).toBeVisible();
  await projector.evaluate(() => {
    window.heard = [];
    new BroadcastChannel("fairdraw-projector-2").onmessage = ({ data }) => window.heard.push(data);
  });

  await test.step("no answer is seen or heard until it is revealed", async () => {
    await callBalls(page, 2);
    await expect(calledBoard(projector)).toContainText(cluesOf(order[1])[0]);
    await page.keyboard.press("h");
    await expect(dialog(page)).toContainText(cluesOf(order[0])[0]);
    for (const window of [page, projector]) {
      const told = await window.evaluate("document.title + document.body.textContent + said.join()");
      expect(items.filter(({ text }) => told.includes(text))).toEqual([]);
    }
    expect(await page.evaluate("said[0]")).toContain(cluesOf(order[0])[0]);
    await button(page, "Reveal call 1").click();
    await expect(calledBoard(projector)).toContainText(nameOf(order[0]));
    await expect(calledBoard(projector)).not.toContainText(nameOf(order[1]));
    await expectAccessible(page, "list-history");
    await button(page, "Close").click();
    await page.keyboard.press("v");
    await expect(projector.getByRole("status")).toContainText(nameOf(order[1]));
    expect(await spilt(projector)).toEqual([]);
    await expectAccessible(page, "list-caller");
  });

  await test.step("the projector is sent the list and the logo only once", async () => {
    const heard = await projector.evaluate("JSON.stringify(heard)");
    expect(heard).toContain('"revealed"');
    expect(heard).not.toMatch(/data:image|Zebu/);
  });

  await test.step("every text fits its square on a phone, and another list has its own marks", async () => {
    const phone = await context.newPage();
    await phone.setViewportSize({ width: 360, height: 740 });
    await button(page, "Hand out cards").click();
    await button(page, "Hand out").click();
    await phone.goto(await page.getByLabel("Link for this player").inputValue());
    await button(page, "Close").click();
    await button(phone, "👩🏽‍🚀").click();
    await phone.reload();
    await expect(button(phone, "👩🏽‍🚀")).toHaveAttribute("aria-pressed", "true");
    expect(await spilt(phone)).toEqual([]);
    await expectAccessible(phone, "list-card");
    const other = {
      title: "",
      balls: 75,
      list: { items: [...AWKWARD, ...NAMES, "more"] },
      set: SET,
      cards: "21",
      bookPages: null,
    };
    await visit(phone, cardLink("http://site/", other).replace("http://site", ""));
    await expect(button(phone, "Clear marks")).toBeDisabled();
    await phone.close();
  });

  await test.step("a claim shows the card's texts, and the proof the calls", async () => {
    const { id } = bingoCard(SET, 1, { list });
    await claim(page, id);
    await expect(projector.getByRole("table", { name: `Card ${id}` })).toContainText(`${nameOf(order[0])}, marked`);
    await button(page, "No id? Have the squares read back").click();
    await page.getByLabel("Squares read back").fill(`${nameOf(order[0])}; ${nameOf(order[2])}`);
    await page.keyboard.press("Enter");
    await expect(dialog(page)).toContainText("was not called");
    await button(page, "Play on").click();
    await endGame(page);
    await expect(projector.getByText("is over, after 2 clues")).toBeVisible();
    await button(page, "Report").click();
    await visit(page, await page.getByRole("link", { name: "Check the draw of game 1" }).getAttribute("href"));
    await expect(page.getByRole("heading", { name: "The calls match the seal" })).toBeVisible();
    await expect(page.getByRole("list", { name: "The calls in order" })).toContainText(nameOf(order[1]));
  });
});

test("a slip from a hat is typed in full, though its letters are also keys", async ({ page }) => {
  await openEvening(page, eveningAt(0, { list: { size: 3, items: ["church", ...NAMES] }, cage: true }));
  await page.keyboard.type("church\n");
  await expect(calledBoard(page)).toHaveText("church");
});

/** So many seconds of silence, with a title in its tags if one is given. */
function wav(name, seconds, title = "", format = 1) {
  function chunk(id, ...parts) {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.from(id), new Uint8Array(Uint32Array.of(body.length).buffer), body]);
  }
  const rate = 8000;
  const layout = new Uint8Array(Uint16Array.of(format, 1, rate, 0, rate, 0, 1, 8).buffer);
  const tags = title ? chunk("LIST", "INFO", chunk("INAM", title.padEnd(16, "\0"))) : "";
  const buffer = chunk("RIFF", "WAVE", chunk("fmt ", layout), tags, chunk("data", Buffer.alloc(rate * seconds, 128)));
  return { name, mimeType: "audio/wav", buffer };
}

/** Leaves the player that was last started in `window.player`. */
function watchPlayer() {
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    window.player = this;
    return play.call(this);
  };
}

test("songs are played in clips that stop with the game, and an interval counts down", async ({ page }) => {
  const list = { songs: true, size: 3, items: NAMES.slice(0, 9) };
  const titles = bingoCalls(SEALED_SEED, { list, word: "jam" }).calls.map(variantOf({ list }).nameOf);
  const games = ["line", "four-corners"].map((pattern) => ({ stages: [{ pattern, prize: { words: "a hamper" } }] }));
  const bar = page.getByRole("region", { name: "Songs, for the host" });
  const player = () => page.evaluate("window.player?.paused === false ? [player.duration, player.currentTime] : null");
  async function expectClip(duration, from) {
    await expect.poll(async () => (await player())?.[0]).toBe(duration);
    const [, place] = await player();
    expect(place).toBeGreaterThanOrEqual(from);
    expect(place).toBeLessThan(from + 30);
  }
  await page.addInitScript(watchPlayer);
  await openEvening(page, eveningAt(0, { list, games, title: "Disco night", branding: { accent: "#ffff00" } }));
  const projector = await openProjector(page);

  await test.step("the welcome gives way to the game", async () => {
    await button(page, "Show the welcome").click();
    await expect(projector.getByRole("heading", { name: "Disco night" })).toBeVisible();
    await expectAccessible(page, "bingo-welcome");
    await button(page, "Back to the game").click();
    await afterAMoment(page);
  });

  await test.step("a lucky word outdates the play order", async () => {
    await expect(bar).toContainText("No files");
    await button(page, "Files and clips").click();
    await download(page, /play order/);
    await button(page, "Close").click();
    await typeWord(page, "jam\n");
    await expect(bar).toContainText("changed the play order");
    await button(page, "Files and clips").click();
    const { text } = await download(page, /play order/);
    expect(text).toBe(titles.map((title, place) => `${place + 1}. ${title}\n`).join(""));
  });

  await test.step("files are matched by tag or name, and the rest are named", async () => {
    await page
      .locator("input[multiple]")
      .setInputFiles([
        wav("track-01.wav", 200, titles[0]),
        wav(`${titles[1]}.wav`, 70),
        wav(`${titles[2]}.wav`, 50),
        wav(`${titles[3]}.wav`, 1, "", 0x1234),
        { name: "torn.mp3", mimeType: "audio/mpeg", buffer: Buffer.from("no sound") },
        { name: "cover.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no song") },
      ]);
    const fold = (title) => dialog(page).locator("details", { hasText: title }).locator("li");
    await expect(fold("1 file cannot be read")).toHaveText(["torn.mp3"]);
    await expect(fold("No file for 5 of 9 songs")).toHaveText(titles.slice(4).sort());
    await expect(fold("cannot play 1 song")).toHaveText([titles[3]]);
    await page.getByLabel("Length of a clip").selectOption("60");
    await page.getByLabel("Start each song at").selectOption("100");
    await expectAccessible(page, "song-options");
    await button(page, "Close").click();
  });

  await test.step("auto-call waits for the clip, whose title only the host sees", async () => {
    await callBalls(page, 1);
    await expectClip(200, 100);
    await button(page, "Start auto-call").click();
    await page.clock.runFor(10_000);
    await expectCalled(page, 1);
    await expect(page.getByText(titles[0])).toHaveCount(0);
    await button(page, "Show me the title").click();
    await expect(bar).toContainText(titles[0]);
    await expect(calledBoard(projector)).toHaveText("Song 1");
    await page.evaluate("player.currentTime = 160");
    await expect(button(page, "Stop the clip")).toBeDisabled();
    await page.clock.fastForward(8000);
    await expectCalled(page, 2);
    await expectClip(70, 10);
    await button(page, "Pause auto-call").click();
  });

  await test.step("a clip stops when told to, and for a claim, an undo and the end", async () => {
    for (const keys of [["s"], ["c", "Escape"]]) {
      for (const key of keys) await page.keyboard.press(key);
      await expect.poll(player).toBe(null);
      await button(page, "Play it again").click();
      await expectClip(70, 10);
    }
    await callBalls(page, 1);
    await expectClip(50, 0);
    await button(page, "Undo").click();
    await expect.poll(player).toBe(null);
    await button(page, "Play it again").click();
    await expectClip(70, 10);
    await endGame(page);
    expect(await player()).toBe(null);
  });

  await test.step("the interval outlives a reload, and the files do not", async () => {
    await button(page, "Interval").click();
    await page.getByLabel("Minutes of the interval").fill("15");
    await button(page, "Start the interval").click();
    await expect(projector.getByRole("region", { name: "Interval" })).toContainText(/game 2Four corners a hamper/);
    await page.reload();
    await ready(page);
    await expect(page.getByRole("timer")).toHaveText(/^1[345]:\d\d$/);
    await expectAccessible(page, "bingo-interval");
    await page.clock.fastForward("15:00");
    await expect(projector.getByRole("timer")).toHaveText("0:00");
    await button(page, "Back to the game").click();
    await afterAMoment(page);
    await button(page, "Next game").click();
    await expect(bar).toContainText("choose the folder");
  });
});
