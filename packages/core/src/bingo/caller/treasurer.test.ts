import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calling, settingUp } from "../../../test/caller.ts";
import { fixture } from "../../../test/helpers.ts";
import { sum } from "../../base/index.ts";
import { CURRENCY_CODES, formatPrize, parsePrize, plainAmount, priced, usualRounding } from "../../money/index.ts";
import { Raffle } from "../../raffle/index.ts";
import { bingoRecord, eveningStatement, readRecord, resumeEvening, verifyRecord } from "../../records/index.ts";
import { say } from "../../words/index.ts";
import { statementCsv } from "../csv/index.ts";
import { encoreOfDraft } from "../evening/index.ts";
import { nightAfter, raffleOnShow } from "./index.ts";

const accounts = (changes, strict) => ({ type: "accounts", changes, strict });
const award = (name) => ({ type: "award", name });
const paper = (count) => ({ type: "hand-out", order: { to: "paper", count, layout: null } });
const line = (kind, amount, what = "", count = "") => ({ kind, what, count, amount });
const gamesFor = (prizes, currency = "USD") =>
  prizes.map((prize) => ({ stages: [{ pattern: "line", prize: parsePrize(prize, currency) }] }));
const playingFor = (...prizes) => calling({ games: gamesFor(prizes) });
const shown = ({ view }) => view.settings.games.map(({ stages }) => formatPrize(stages[0].prize, "USD"));

async function draw(night, number, ...actions) {
  const { host } = night.now().raffles[number - 1];
  for (const action of actions) await host.dispatch(typeof action === "string" ? { type: action } : action);
  return night.now();
}

describe("a share of the takings", () => {
  test.each([
    ["50/50", 10_101, {}, 5050],
    ["50 % of the takings", 10_101, { way: "up" }, 5051],
    ["12,5%", 10_400, { step: 500, way: "nearest" }, 1500],
    ["33.33%", 10 ** 12, {}, 333_300_000_000],
  ])("%s of %d, rounded %o, is %d", (typed, takings, rounding, cents) => {
    expect(priced(parsePrize(typed, "USD"), takings, { step: 1, way: "down", ...rounding }).cents).toBe(cents);
  });

  test("is refused if it is unclear or over the whole, alone or with the others", async () => {
    for (const typed of ["101%", "0%", "-5%", "60/40"]) expect(() => parsePrize(typed, "USD")).toThrow("%");
    expect(parsePrize("50% off a meal", "USD")).toEqual({ words: "50% off a meal" });
    const games = ["60%", "50/50"].map((prize) => ({ stages: [{ pattern: "line", prize }], passOver: false }));
    const { draftProblem } = await settingUp().act({ type: "edit", changes: { games } });
    expect([draftProblem.field, draftProblem.message]).toEqual(["prize-1-0", expect.stringContaining("110%")]);
  });

  test("follows the sales until it is won, which is no change after the lucky word", async () => {
    const night = playingFor("50%", "25%");
    expect(shown(night.now())).toEqual(["50% of the takings", "25% of the takings"]);
    await night.act(paper(10), { type: "word", word: "owl" }, accounts({ price: "2" }));
    expect(shown(await night.act("call", award("Bar")))).toEqual(["$10.00", "$5.00"]);
    const { statement, canReprice, ...now } = await night.act(accounts({ sold: "20" }));
    expect([shown(now), canReprice, now.view.game.changesAfterWord]).toEqual([["$10.00", "$10.00"], true, undefined]);
    expect(statement.notes).toEqual([expect.stringMatching(/announced as \$10.00.* now \$20.00/)]);
    expect(night.reload().now().statement).toEqual(statement);

    night.world.asks = true;
    expect((await night.act("reprice")).question.effects.map(say)).toEqual([expect.stringMatching(/Bar.*\$20.00/)]);
    expect((await night.act({ type: "answer", yes: true })).statement).toMatchObject({ prizes: 2000, notes: [] });
    expect(verifyRecord(readRecord(night.world.file)).valid).toBe(true);
  });

  test("warns at the first ball if nothing is sold, and is not repeated in an extra game", async () => {
    const night = playingFor("60%");
    expect((await night.act("call")).warnings).toEqual([{ code: "share-of-nothing" }]);
    expect(shown(await night.act("end", "next-game"))).toEqual(["60% of the takings", ""]);
    const stages = ["50/50", "5", "120%", "Cake"].map((prize) => ({ pattern: "line", prize }));
    expect(encoreOfDraft({ stages }).stages.map(({ prize }) => prize)).toEqual(["", "5", "", "Cake"]);
  });
});

describe("the accounts", () => {
  test("say that a prize in words counts as nothing, if it sounds like money", async () => {
    const night = playingFor("5");
    await night.act({ type: "add-raffle", after: 0, draft: { tickets: "1-9", prizes: "$25 cash\nCake", price: "1" } });
    const { statement } = await draw(night, 1, "seal", "draw", "draw");
    expect(statement).toMatchObject({ prizes: 0, notes: [expect.stringContaining('"$25 cash" is in words')] });
  });

  test("keep a mistake as it is typed, and have no statement meanwhile", async () => {
    const night = playingFor("5");
    await night.act(accounts({ lines: [line("cost", "", "Hall"), line("donation", "1.234")] }));
    const { accounts: typed, figures, statement } = night.reload().now();
    expect([typed.lines[1].amount, Object.keys(figures.mistakes), statement]).toEqual([
      "1.234",
      ["line-0-amount", "line-1-amount"],
      null,
    ]);
    await expect(night.act(accounts({ lines: [], notCash: "5" }, true))).rejects.toThrow(
      "more than all that was taken",
    );
    expect(night.now().accounts).toEqual(typed);
  });

  test("give a loss as a number in the CSV, and a name as text", async () => {
    const { statement } = await playingFor("5").act("call", award("=Bar"));
    expect(statementCsv(statement).split("\r\n")).toEqual(
      expect.arrayContaining([",Prize,Game 1: Any line,'=Bar,,,5.00,USD,,", ",Total,Raised,,,,-5,USD,,"]),
    );
  });

  test("conserve money, for any prizes, shares, ties and currency", async () => {
    const prize = fc.record({ isShare: fc.boolean(), size: fc.integer({ min: 1, max: 25 }), tie: fc.nat(4) });
    const nights = [
      fc.constantFrom(...CURRENCY_CODES),
      fc.array(prize, { minLength: 1, maxLength: 3 }),
      fc.nat(999),
      fc.nat(99),
    ];
    await fc.assert(
      fc.asyncProperty(...nights, async (currency, prizes, sold, price) => {
        const { step } = usualRounding(currency);
        const typed = (coins) => plainAmount(coins * step, currency);
        const games = gamesFor(
          prizes.map(({ isShare, size }) => (isShare ? `${size}%` : typed(size))),
          currency,
        );
        const night = calling({ currency, games });
        const lines = [line("donation", typed(7)), line("cost", typed(3)), line("box-cost", typed(2), "Tea", "2")];
        await night.act(accounts({ sold: `${sold}`, price: typed(price), lines, owed: ["game 1 win 1"] }));
        for (const { tie } of prizes) await night.act(...Array(tie).fill(award("Bar")), "end", "next-game");

        const due = prizes.map(({ isShare, size, tie }) =>
          tie === 0 ? 0 : isShare ? Math.floor((sold * price * size) / 100) : size,
        );
        const { income, raised, box, ...statement } = night.now().statement;
        expect([income, statement.prizes, raised]).toEqual(
          [sold * price + 7, sum(due), sold * price - sum(due)].map((coins) => coins * step),
        );
        expect(box.expected - box.paid - sum(box.owed.map(({ cents }) => cents)) - 3 * step).toBe(raised);
        expect(statement.lines.filter(({ cents }) => cents % step !== 0)).toEqual([]);
      }),
      { numRuns: 25 },
    );
  });
});

describe("a raffle in an evening", () => {
  const FIFTY = { type: "add-raffle", after: 1, draft: { tickets: "Red 1-101", prizes: "50/50\nCake", price: "1" } };

  test("follows the evening's language, and verifies however another machine writes its amounts", async () => {
    const night = settingUp();
    await night.act(FIFTY, { type: "edit", changes: { language: "fr" } }, "start");
    const { raffles } = await draw(night, 1, { type: "edit", changes: { takings: "2469" } }, "seal");
    expect([raffles[0].view.language, raffles[0].view.prizes[0].prize]).toEqual(["fr", "1 234,50 $"]);
    const isValid = (prize, cents) => {
      const record = readRecord(night.world.file);
      const [raffle] = record.raffles;
      const sealed = new Raffle({ ...raffle.sealed.settings, prizes: [prize] }, { seed: "1" }).save();
      return verifyRecord({ ...record, raffles: [{ ...raffle, sealed, amounts: [cents] }] }).valid;
    };
    for (const prize of ["1 234,50 $", "1234,50\u00a0$US", "1.234,50 US$", "1\u202f234,50 $ US", "USD 1,234.50"])
      expect(
        [123_450, 12_345].map((cents) => isValid(prize, cents)),
        prize,
      ).toEqual([true, false]);
    expect(isValid("1 234,50 $", null)).toBe(false);
  });

  test("tells a care home of its seal only once the host asks", async () => {
    const night = settingUp();
    await night.act(FIFTY, { type: "edit", changes: { careHome: true } }, "start");
    await draw(night, 1, "seal");
    const shown = async (scene) => raffleOnShow(await night.act({ type: "scene", scene }));
    expect(await shown({ raffle: 1 })).toMatchObject({ careHome: true, hidesSeal: true });
    expect((await shown({ raffle: 1, showsSeal: true })).hidesSeal).toBe(false);
    expect(raffleOnShow(await night.reload().act("save")).hidesSeal).toBe(false);
  });

  test("is planned in the set-up, comes due after its game, and pays its share of its own tickets", async () => {
    const night = settingUp();
    await night.act(FIFTY, accounts({ roundTo: "1" }), { type: "edit", changes: { title: "Spring" } });
    await expect(draw(night, 1, "seal")).rejects.toThrow("Start the evening");
    expect((await night.act("start")).raffles).toMatchObject([{ title: "Raffle", isDue: false }]);
    expect((await draw(night, 1, "seal")).canSetUp).toBe(false);
    await expect(night.act({ type: "remove-raffle", raffle: 1 })).rejects.toThrow("sealed");
    expect((await night.act("call", "end", { type: "scene", scene: { raffle: 1 } })).raffles[0].isDue).toBe(true);
    expect(readRecord(night.world.file)).toMatchObject({ private: true, needs: ["accounts", "raffles"] });

    const again = night.reload();
    const now = await draw(again, 1, "draw", "redraw", "draw", "end");
    const { prizes } = raffleOnShow(now);
    expect(now.statement).toMatchObject({ income: 10_100, prizes: 5000, raised: 5100, notes: [] });
    expect(now.statement.lines.slice(1).map(({ who, cents, note }) => [who, cents, note])).toEqual([
      [
        `Red ${prizes[0].winner.ticket}`,
        5000,
        `50% of $101.00. Drawn again; absent: Red ${prizes[0].absent[0].ticket}`,
      ],
      [`Red ${prizes[1].winner.ticket}`, null, "Cake"],
    ]);
    const corrected = await draw(again, 1, { type: "edit", changes: { takings: "90" } });
    expect(corrected.statement).toMatchObject({
      prizes: 5000,
      raised: 4000,
      notes: [expect.stringContaining("$45.00")],
    });
    expect(corrected.statementIn("de").notes).toEqual([expect.stringMatching(/50,00\s\$.*45,00\s\$/)]);
  });

  test("stays in the record that a program saves again, is verified with it, and is planned for the next night", () => {
    const record = readRecord(fixture("records/v2-bingo-fundraiser.json"));
    expect(eveningStatement(bingoRecord(resumeEvening(record)))).toMatchObject({
      income: 32_100,
      prizes: 15_050,
      costs: 4000,
      raised: 13_050,
    });
    expect(verifyRecord(record).raffles).toHaveLength(1);
    expect(nightAfter(resumeEvening(record))[2]).toMatchObject({
      accounts: { price: "2", lines: [] },
      raffles: [{ draft: { tickets: "", prizes: "50/50\nCake" } }],
    });
    for (const amounts of [[record.raffles[0].amounts[0] + 1, null], [null, null], undefined]) {
      record.raffles[0].amounts = amounts;
      expect(verifyRecord(record).reason).toContain("Raffle 1: The amounts");
    }
  });
});
