import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, range, sum } from "../base/index.ts";
import { createRandom } from "../random/index.ts";
import { answerLabel, say } from "../words/index.ts";
import { CountHeadsGame, CountHeadsLesson, LESSON_QUESTIONS, parseLesson, parseTeams } from "./index.ts";

const USUAL = { capacity: 10, initial: 6, rounds: 4 };
const teams = { user: "Owls", computer: "Foxes" };
const ask = (question) => ({ type: "ask", question });
const vote = (votes) => ({ type: "vote", votes: votes.split(" ") });
const play = (games) => ({ type: "play", games });
const [WATCH, LEAVE] = [{ type: "watch" }, { type: "leave" }];

/** Takes actions, of which a text is for the watched game, and lets every waiting game be counted. */
function run(lesson, ...actions) {
  for (const action of actions) (typeof action === "string" ? lesson.snapshot().watched : lesson)?.dispatch(action);
  while (lesson.snapshot().waiting > 0) lesson.dispatch({ type: "beat" });
  return lesson.snapshot();
}
const start = (settings = USUAL) => new CountHeadsLesson({ seed: "class", settings, teams });
const column = (view, name) => view.rows.map((row) => row[name]);

/** Where a game belongs in a chart, going by the answers' own descriptions. */
function placeOf(rows, { userHeads, computerHeads, winner }, first) {
  const heads = userHeads + computerHeads;
  const kinds = winner === "tie" ? ["tie"] : [winner, winner === first ? "first" : "second"];
  return rows.findIndex(({ answer }) => kinds.includes(answer.kind) || (answer.least <= heads && heads <= answer.most));
}

/** A real game in which the first player and every toss are the bits of a number. */
function gameOfBits(settings, bits) {
  let [used, isDecisive] = [0, true];
  const random = { below: () => (isDecisive ? (bits >> used++) & 1 : 0) };
  const onEvent = ({ type }) => {
    isDecisive = type === "emptying" || type === "tossed";
  };
  const game = new CountHeadsGame(settings, { random, onEvent });
  return { result: game.play(), first: game.getFirstPlayer(), used };
}

test.each([
  ["one toss", 1, 1, 1],
  ["a full bank", 2, 2, 4],
  ["room for the coin alone, and odd rounds", 3, 2, 3],
  ["room to spare", 9, 3, 2],
  ["a single round", 7, 5, 1],
])("with %s, the chances are the shares of every possible game", (_, capacity, initial, rounds) => {
  const settings = { capacity, initial, rounds };
  const games = range(0, 2 ** gameOfBits(settings, 0).used - 1).map((bits) => gameOfBits(settings, bits));
  for (const question of LESSON_QUESTIONS) {
    const { rows } = run(start(settings), ask(question));
    const places = games.map(({ result, first }) => placeOf(rows, result, first));
    const shares = rows.map((_, place) => places.filter((found) => found === place).length / games.length);
    expect([rows.map(({ chance }) => chance), sum(shares)]).toEqual([shares, 1]);
  }
});

test.each([...range(1, 40), 999, 1001, 10_000])("the spans of %d tosses are few, whole and mirrored", (tosses) => {
  const view = run(start({ capacity: tosses, initial: tosses, rounds: 1 }), ask("heads"));
  const [spans, chances] = [column(view, "answer"), column(view, "chance")];
  expect(spans.length).toBeLessThanOrEqual(7);
  expect(spans.flatMap(({ least, most }) => range(least, most))).toEqual(range(0, tosses));
  expect(chances).toEqual(chances.toReversed());
  expect(sum(chances)).toBeCloseTo(1, 10);
});

test("the usual game's heads are asked for in threes", () => {
  const view = run(start(), ask("heads"));
  expect(say(view.asked)).toBe("A game has 32 tosses. How many will land heads?");
  expect(column(view, "answer").map(answerLabel).join().replaceAll(" heads", "")).toBe(
    "0–8,9–11,12–14,15–17,18–20,21–23,24–32",
  );
});

test.each(LESSON_QUESTIONS)("the chart of %s counts the seed's games, watched or not, after those seen", (question) => {
  const settings = { capacity: 3, initial: 1, rounds: 3 };
  const actions = [play(5), ask(question), WATCH, "game", "pause", play(10), WATCH, "round", LEAVE, play(28)];
  const view = run(start(settings), ...actions);
  const games = range(6, 45).map((index) => {
    const game = new CountHeadsGame(settings, {
      random: createRandom("class", { label: "count-heads/lesson", index }),
    });
    return { ...game.play(), place: placeOf(view.rows, game.play(), game.getFirstPlayer()) };
  });
  const count = (name, value) => games.filter((game) => game[name] === value).length;
  expect(column(view, "games")).toEqual(view.rows.map((_, place) => count("place", place)));
  expect(column(view, "isLatest").indexOf(true)).toBe(games.at(-1).place);
  expect(view.wins).toEqual({ user: count("winner", "user"), computer: count("winner", "computer") });
});

test("a watched game is told with the teams' names, and is the one that is counted", () => {
  const lesson = start();
  const told = [[WATCH], ["round"], ["step"], ["game"]].map((moves) =>
    say(run(lesson, ...moves).watched.snapshot().news),
  );
  expect([...told, say(lesson.snapshot().news)]).toMatchInlineSnapshot(`
    [
      "First to play: Owls.",
      "5 of 8 landed heads, worth $10.55. The score is 5 for Owls, 0 for Foxes.",
      "Over to Foxes.",
      "A win for Owls! The score is 11 for Owls, 10 for Foxes.",
      "Game 1 had 21 heads: 11 for Owls, 10 for Foxes.",
    ]
  `);
});

test("votes stay open until a coin falls, and a new prediction starts with none", () => {
  const lesson = start();
  const back = run(lesson, vote("3 1 2"), ask("heads"), ask("winner"), WATCH, "part", "part", LEAVE);
  expect([back.isVoting, back.played, column(back, "votes")]).toEqual([true, 0, [3, 1, 2]]);
  expect(run(lesson, WATCH, "part", "part", "step").isVoting).toBe(false);
  for (const action of [vote("1 1 1"), { type: "step", place: 0, by: 1 }, { type: "type", place: 0, typed: "9" }]) {
    expect(() => lesson.dispatch(action)).toThrow("the votes are closed");
  }
  expect(run(lesson, ask("winner"))).toMatchObject({ isVoting: true, votes: 0, played: 0, fields: { earlier: "1" } });
});

test("votes are stepped within their limits, and a mistyped count holds the games up", () => {
  const lesson = start();
  const steps = [-1, 1, 1].map((by, place) => ({ type: "step", place, by }));
  expect(column(run(lesson, vote("0 ４ 999"), ...steps), "votes")).toEqual([0, 5, 999]);
  expect(() => run(lesson, vote("1 2"))).toThrow("Give 3 counts of votes: for Owls, a tie and Foxes.");
  expect(() => run(lesson, vote("1 2 1000"))).toThrow("from 0 to 999");
  const { rows } = run(lesson, { type: "type", place: 0, typed: "1o" });
  expect([rows[0].mistake, rows[1].votes]).toEqual([expect.stringMatching(/votes for Owls .* not "1o"/), 5]);
  for (const action of [WATCH, play(1)]) expect(() => run(lesson, action)).toThrow(rows[0].mistake);
  expect(lesson.snapshot().isVoting).toBe(true);
});

test("the reading follows the class's choice, or the best guess if it made none", () => {
  const readings = [
    [vote("3 20 4")],
    [vote("9 2 9")],
    [vote("5 5 5")],
    [ask("first"), vote("9 0 1")],
    [ask("heads")],
  ].map((actions) => say(run(start(), ...actions, play(100)).reading));
  expect(readings).toMatchInlineSnapshot(`
    [
      "The class chose a tie: right in 17 of 100 games (17.0%). The exact chance is 14.0%.",
      "The class was split between Owls and Foxes: right in 42 and 41 of 100 games. The exact chances are 43.0% and 43.0%.",
      "The best guesses were Owls and Foxes: right in 42 and 41 of 100 games. The exact chances are 43.0% and 43.0%.",
      "The class chose the first to play: right in 36 of 100 games (36.0%). The exact chance is 43.0%.",
      "The best guess was 15–17 heads: right in 46 of 100 games (46.0%). The exact chance is 40.3%.",
    ]
  `);
});

test("a batch builds up in beats, can be stopped, and has a limit", () => {
  const lesson = start();
  const seen = [play(10), { type: "beat" }, play(92), { type: "stop" }].map((action) => {
    lesson.dispatch(action);
    return `${lesson.snapshot().played}+${lesson.snapshot().waiting}`;
  });
  expect(seen).toEqual(["1+9", "2+8", "7+95", "7+0"]);
  expect(() => lesson.dispatch(play(99_994))).toThrow("Play up to 99,993 more");
  const large = start({ capacity: 10_000, initial: 10_000, rounds: 5 });
  large.dispatch(play(1000));
  expect(large.snapshot().played).toBe(1);
});

test("at any point a lesson opens again from its fields, and goes on alike", () => {
  const anyActions = fc.array(
    fc.constantFrom(...LESSON_QUESTIONS.map(ask), play(1), play(7), WATCH, WATCH, LEAVE, "part", "round", "game"),
  );
  const shown = ({ rows, wins, isVoting, news, fields }) => [rows, wins, isVoting, news, fields];
  fc.assert(
    fc.property(anyActions, (actions) => {
      const lesson = start({ capacity: 2, initial: 1, rounds: 2 });
      const { isVoting, rows } = run(lesson, ...actions);
      if (isVoting) run(lesson, vote(rows.map((_, place) => place + 1).join(" ")));
      const again = new CountHeadsLesson(...parseLesson(lesson.snapshot().fields));
      for (const next of [[], ["step"], [play(3)]]) {
        const [one, other] = [lesson, again].map((each) => run(each, ...next));
        expect(shown(other)).toEqual(shown(one));
      }
    }),
  );
});

test.each([
  [{ question: "tails" }, "Use winner, first or heads"],
  [{ votes: "1-2" }, "Give 3 counts"],
  [{ games: "100001" }, "from 0 to 100,000"],
  [{ games: "100000", steps: "1" }, "at most 100,000 games"],
  [{ team2: "owls" }, "Both teams"],
])("a lesson with %j is refused", (change, message) => {
  expect(() => new CountHeadsLesson(...parseLesson({ ...start().snapshot().fields, ...change }))).toThrow(message);
});

test.each([
  ["  Red\t\u202eOwls\n", "Red Owls"],
  ["Zoe\u0308 <b>&", "Zoë <b>&"],
  ["🦊".repeat(24), "🦊".repeat(24)],
  [" \u200d\u3164", "Team 1"],
])("the name %j is read as %j", (user, name) => {
  expect(parseTeams({ user, computer: "" })).toEqual({ user: name, computer: "Team 2" });
});

test.each([
  ["x".repeat(25), "at most 24 characters"],
  ["\u001b[2J", '"\\u001b[2J" has a character that cannot be shown'],
  ["ＲＥＤ\u200d  owls", 'Both teams are called "Red Owls"'],
  ["TIE", "vote for a tie"],
])("the name %j is refused", (computer, message) => {
  const { error } = attempt(() => parseTeams({ user: "Red Owls", computer }));
  expect([error.field, error.message]).toEqual(["computer", expect.stringContaining(message)]);
});
