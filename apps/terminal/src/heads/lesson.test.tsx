import { expect, test } from "vitest";
import { fairdraw, refusal } from "../../test/command.ts";
import { KEY, showScreen } from "../../test/screen.tsx";
import { LessonScreen } from "./lesson-screen.tsx";

test("teams are named, the class votes, a game is watched, and the chart grows", async () => {
  const screen = await showScreen(<LessonScreen seed="class" />);
  await screen.press("Owls", KEY.tab, "owls", KEY.enter);
  expect(screen.text()).toContain('✗ Both teams are called "Owls"');
  await screen.press(KEY.ctrlU, "Foxes", KEY.enter);
  await screen.press("3", KEY.enter, "2009", KEY.backspace, KEY.enter, "+++++-");
  expect(screen.text()).toMatch(/27 votes Owls \[ 3\].* Tie \[ 20\].* › Foxes \[ 4\]/);
  expect(screen.text()).not.toContain("%");

  await screen.press("wr");
  expect(screen.text()).toMatch(/› Owls: 5 heads Foxes: 0 heads/);
  await screen.press("e");
  expect(screen.text()).toMatch(/1 Owls 5 of 8.*A win for Owls!/);
  await screen.press("ct");
  await screen.sees("Game 11 had");
  expect(screen.text()).toMatch(/27 votes 11 games Exact chance.* Tie 74\.1% .*14\.0%.*The class chose a tie/);

  await screen.press("nn", KEY.escape);
  expect(screen.text()).toContain("This clears 27 votes and 11 games. Leave the lesson?");
  await screen.press("nwq");
  expect([screen.hasQuit(), screen.text()]).toEqual([false, expect.stringContaining("11 games. Quit?")]);
  await screen.press("nny", KEY.tab, KEY.tab);
  expect(screen.text()).toMatch(/How many will land heads\? 0 votes › 0–8 heads/);
});

test("the widest names fit every view", async () => {
  const teams = { user: "W".repeat(24), computer: "狐".repeat(24) };
  const screen = await showScreen(<LessonScreen teams={teams} seed="class" />);
  for (const keys of ["9\r\r9", "?", "?", "w", "e", "cks", "ny\t\t", "9\r9", "ks"]) await screen.press(keys);
  expect(screen.text()).toContain("The class was split between 0–8 heads and 9–11 heads");
});

test("a script gets the same lesson in plain lines, and its late votes are refused", () => {
  const script = "vote 3, 20, 4\nwatch\nvote 1 1 1\nplay 99\nask heads";
  const { lines, stderr, status } = fairdraw("heads lesson Owls Foxes --seed class", script);
  expect(lines.slice(0, 2)).toEqual(["Which team will land more heads?", "Owls: 0 votes"]);
  expect(lines).toEqual(
    expect.arrayContaining([
      "Over to Foxes.",
      "A win for Owls! The score is 11 for Owls, 10 for Foxes.",
      "Tie: 20 votes (74.1%), 17 games (17.0%), exact chance 14.0%",
      "The class chose a tie: right in 17 of 100 games (17.0%). The exact chance is 14.0%.",
      "15–17 heads: 0 votes",
    ]),
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("the votes are closed")]);
  expect(refusal("heads lesson Owls OWLS")).toContain("Both teams");
});
