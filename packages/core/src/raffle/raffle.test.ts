import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixture } from "../../test/helpers.ts";
import { range } from "../base/index.ts";
import { usualRounding } from "../money/index.ts";
import { createRandom, take } from "../random/index.ts";
import {
  formatRecord,
  parseRaffleLink,
  raffleLink,
  raffleRecord,
  readRecord,
  sealedRecord,
  verifyRecord,
} from "../records/index.ts";
import { say } from "../words/index.ts";
import {
  announcement,
  drawRaffle,
  keptOf,
  parseTickets,
  Raffle,
  RaffleDrum,
  RaffleHost,
  resumeRaffle,
  sharingWarning,
} from "./index.ts";

const TABLES = [{ name: "Table 1", count: 3 }, { name: "Table 2" }, { name: "Table 1" }, { name: "Kitchen", count: 2 }];

function played(choices, ...moves) {
  const raffle = new Raffle({ entries: TABLES, prizes: ["Hamper", "Cake"], ...choices });
  for (const move of moves) raffle.play(typeof move === "string" ? { type: move } : move);
  return raffle;
}

test.each(JSON.parse(fixture("raffle-vectors.json")))("the seal $seal and its winners never change", (vector) => {
  const { seed, word, once, prizes, entries, seal, tickets, winners } = vector;
  const atOnce = drawRaffle(entries, { seed, word, once, winners: winners.length });
  expect([atOnce.tickets, atOnce.winners]).toEqual([tickets, winners]);
  expect(prizes.length > 0 ? new Raffle({ entries, prizes, once }, { seed }).view().seal : atOnce.seal).toBe(seal);
});

test("a drum gives what `take` gives from a list of all its tickets", () => {
  const counts = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(counts, fc.nat(), (each, seed) => {
      const drum = new RaffleDrum(
        each.map((count) => ({ count })),
        createRandom(`${seed}`),
      );
      const all = range(1, drum.numberRemaining());
      expect(all.map(() => drum.getNextItem().ticket)).toEqual(take(all, all.length, createRandom(`${seed}`)));
    }),
    { numRuns: 30 },
  );
});

test("a name's chance is in proportion to its tickets", () => {
  const [random, wins, draws] = [createRandom("chances"), {}, 7000];
  for (let draw = 0; draw < draws; draw++) {
    const { name } = new RaffleDrum(TABLES, random).getNextItem();
    wins[name] = (wins[name] ?? 0) + 1;
  }
  const due = Object.entries({ "Table 1": 4000, "Table 2": 1000, Kitchen: 2000 });
  // Pearson's statistic with two degrees of freedom passes 13.8 once in a thousand.
  expect(due.reduce((total, [name, count]) => total + (wins[name] - count) ** 2 / count, 0)).toBeLessThan(13.8);
});

describe("a raffle", () => {
  test("is refused before the draw if there are more prizes than winners", () => {
    const prizes = ["a", "b", "c", "d"];
    expect(() => played({ prizes, once: true })).toThrow("4 prizes, but only 3 people");
    expect(() => played({ prizes, entries: parseTickets("1-3") })).toThrow("only 3 tickets");
  });

  test("gives a redraw the next ticket, keeps both, and never draws an absent person again", () => {
    const raffle = played({ once: true }, "draw", "draw", { type: "redraw", prize: 1 });
    const [first, second] = raffle.view().prizes;
    const inTurn = drawRaffle(TABLES, { seed: raffle.save().seed, once: true, winners: 3 }).winners;
    expect([...first.absent, second.winner, first.winner]).toEqual(inTurn);
    expect(say(announcement(raffle.view()))).toMatch(/^Hamper, drawn again: .* \(ticket \d\)$/);
    expect(() => raffle.play({ type: "redraw" })).toThrow("no ticket is left");
  });

  test("takes its word only before the first ticket, and shows its seed only at the end", () => {
    const raffle = played({}, "draw");
    expect(() => raffle.play({ type: "word", word: "owl" })).toThrow("before the first ticket");
    expect(JSON.stringify(raffle.view())).not.toContain(raffle.save().seed);
    raffle.play({ type: "end" });
    expect(raffle.view().seed).toBe(raffle.save().seed);
  });
});

describe("a raffle's record", () => {
  const text = fixture("records/v2-raffle.json");

  test("opens, verifies and is written again as it was", () => {
    const record = readRecord(text);
    expect(verifyRecord(record)).toMatchObject({ valid: true, game: "raffle", sealed: true });
    expect(JSON.parse(formatRecord(raffleRecord(resumeRaffle(record))))).toEqual(JSON.parse(text));
    expect(say(sharingWarning(record))).toContain("name of every entrant");
  });

  test.each([
    ["an entry more", ({ settings }) => settings.entries.push({ count: 1, first: 99, colour: "", name: "x" }), "seal"],
    ["entries in another order", ({ settings }) => settings.entries.reverse(), "seal"],
    ["prizes in another order", ({ settings }) => settings.prizes.reverse(), "seal"],
    ["another rule", ({ settings }) => Object.assign(settings, { once: !settings.once }), "seal"],
    ["another winner", ({ moves }) => Object.assign(moves[1].ticket, { name: "Bar" }), "Move 2"],
    ["a redraw cut out", ({ moves }) => moves.splice(2, 1), "Move 3"],
    ["another word", (record) => Object.assign(record, { word: "cat" }), "word"],
    ["no end", ({ moves }) => moves.pop(), "private"],
  ])("fails with %s", (_, change, cause) => {
    const record = JSON.parse(text);
    change(record);
    expect(verifyRecord(readRecord(JSON.stringify(record))).reason).toContain(cause);
  });

  test("has a link once it is over, unless it holds names", () => {
    const numbered = (...moves) => raffleRecord(played({ entries: parseTickets("Blue 1-250") }, ...moves));
    const [site, record] = ["https://example.org", numbered("draw", "redraw", "draw", "end")];
    expect(parseRaffleLink(raffleLink(site, record))).toEqual(record);
    expect(() => parseRaffleLink(raffleLink(site, record).slice(0, -9))).toThrow("link");
    expect([raffleLink(site, numbered("draw")), raffleLink(site, readRecord(text))]).toEqual([null, null]);
  });
});

describe("a raffle's host", () => {
  function hosting(kept = {}) {
    const world = {
      clock: { now: () => 0 },
      money: () => ({ currency: "USD", rounding: usualRounding("USD"), hasAccounts: false }),
      save: async (raffle) =>
        Object.assign(world, { file: JSON.stringify(raffle), shown: host.snapshot().view }) && null,
      asks: true,
      doublePressMs: 450,
    };
    const host = new RaffleHost(kept, world);
    async function act(...actions) {
      for (const action of actions) await host.dispatch(typeof action === "string" ? { type: action } : action);
      return host.snapshot();
    }
    return { host, world, act };
  }
  const edit = (changes) => ({ type: "edit", changes });
  const READY = edit({ tickets: "Blue 1-101", prizes: "€5 \n\n50/50", price: "1" });

  test("keeps what is typed, with the mistake by its field", async () => {
    const { act, world } = hosting();
    const { reading } = await act(edit({ tickets: "1-9, 5", prizes: "60%\nCake\n50%" }));
    expect(Object.keys(reading.mistakes)).toEqual(["tickets", "prizes"]);
    expect(reading.mistakes.prizes.message).toContain("110%");
    await expect(act("seal")).rejects.toMatchObject({ field: "tickets" });
    expect(JSON.parse(world.file).draft.tickets).toBe("1-9, 5");
    await expect(act(edit({ tickets: "1-9", prizes: "50%" }), "seal")).rejects.toMatchObject({ field: "price" });
  });

  test("saves a ticket before it is shown, and has the same winner after a reload", async () => {
    const { act, world } = hosting();
    const { view } = await act(READY, "seal", { type: "type-word", text: "Owl" }, "draw");
    expect([view.word, view.prizes.map(({ prize }) => prize), world.shown.latest]).toEqual([
      "owl",
      ["€5", "$50.50"],
      null,
    ]);
    expect(hosting(JSON.parse(world.file)).host.snapshot().view).toEqual(view);
  });

  test("keeps a lucky word through a reload until it is entered", async () => {
    const { act, world } = hosting();
    await act(READY, "seal", { type: "type-word", text: "Owl" });
    const again = hosting(JSON.parse(world.file));
    expect(again.host.snapshot().typedWord).toBe("Owl");
    expect((await again.act("draw")).view.word).toBe("owl");
    expect(JSON.parse(again.world.file)).not.toHaveProperty("typedWord");
  });

  test("writes a share in the room's language, which a record and a link keep outside the seal", async () => {
    const { act, host } = hosting();
    const { view } = await act(READY, edit({ language: "de" }), "seal", "end", { type: "answer", yes: true });
    expect([view.language, view.prizes[1].prize]).toEqual(["de", "50,50 $"]);
    const record = parseRaffleLink(raffleLink("https://fair.example/", sealedRecord(host.saved().sealed)));
    expect(keptOf(record).draft.language).toBe("de");
    expect(resumeRaffle({ ...record, settings: { ...record.settings, language: "en" } }).view()).toEqual({
      ...view,
      language: undefined,
    });
  });

  test("draws once for a double press, and asks before a redraw and the end", async () => {
    const { host, act } = hosting();
    await act(READY, "seal");
    for (const _ of [1, 2]) host.press({ type: "draw" }, "draw");
    expect(say((await act("redraw")).question.effects[0])).toMatch(/^Blue \d+ is recorded as absent and loses €5/);
    expect((await act({ type: "answer", yes: false }, { type: "answer", yes: true })).view.latest.draws).toBe(1);
    expect((await act("redraw", { type: "answer", yes: true })).view.latest).toMatchObject({ prize: 1, draws: 2 });
    expect(say((await act("end")).question.effects[0])).toContain("1 prize will stay undrawn");
  });

  test("can be set up again, under a new seed, only until the word", async () => {
    const { act } = hosting();
    const { view } = await act(READY, "seal");
    await expect(act(edit({ tickets: "1-5" }))).rejects.toThrow("sealed");
    expect((await act("set-up", "seal")).view.seal).not.toBe(view.seal);
    await expect(act({ type: "word", word: "owl" }, "set-up")).rejects.toThrow("cannot be set up again");
  });

  test("sets up the same entries from a record", async () => {
    const raffle = new Raffle({ entries: [...TABLES, { name: 'The "Bar", left' }], prizes: ["Cake"] }, { seed: "1" });
    expect((await hosting(keptOf(raffle.save())).act("set-up", "seal")).view.seal).toBe(raffle.view().seal);
  });
});
