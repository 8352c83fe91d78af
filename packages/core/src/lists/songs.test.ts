import { expect, test } from "vitest";
import { byTrackOrder, nameSongs, offerFor } from "./index.ts";

test("songs of one title are told apart by their artists, or else by their files", () => {
  const songs = [
    { name: "a.mp3", title: "Hello", artist: "North" },
    { name: "b.mp3", title: "Hello", artist: "South" },
    { name: "Rain (live).mp3", title: "Rain" },
    { name: "Rain (slow).mp3", title: "Rain" },
    { name: "c.mp3", title: " Gold ", artist: "North" },
    { name: "99 Kites.mp3" },
  ];
  expect(nameSongs(songs).map(({ title }) => title)).toEqual([
    ...["Hello – North", "Hello – South", "Rain (live)", "Rain (slow)", "Gold", "99 Kites"],
  ]);
});

test("a playlist cannot find a song by a file's name that two albums share", () => {
  const [one, other, third] = nameSongs([
    { name: "01.mp3", title: "Gold" },
    { name: "01.mp3", title: "Rain" },
    { name: "02.mp3" },
  ]);
  expect([...one.aliases, ...other.aliases]).not.toContain("01.mp3");
  expect(third.aliases).toContain("02.mp3");
});

test.each([" - ", ". "])("track numbers before %j can be taken off, and each song still finds its file", (mark) => {
  const titles = [..."ABCDEFGHIJK"];
  const names = titles.map((title, place) => `${place + 1}${mark}${title}.mp3`).reverse();
  const songs = nameSongs(names.sort(byTrackOrder).map((name) => ({ name })));
  expect(offerFor(songs.map(({ title }) => title).join("\n")).text).toBe(titles.join("\n"));
  expect(songs.map(({ aliases }) => aliases)).toEqual(titles.map((title) => expect.arrayContaining([title])));
});
