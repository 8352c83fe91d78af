import { range } from "@fairdraw/core/base";
import { expect, test, vi } from "vitest";
import { KEY, showScreen } from "../../test/screen.tsx";
import { BigDigits } from "./big-digits.tsx";
import { Menu } from "./menu.tsx";

test.each(["small", "large"])("no two %s characters look alike", async (size) => {
  const looks = new Set();
  for (const text of "0123456789BINGO- ") looks.add((await showScreen(<BigDigits text={text} size={size} />)).frame());
  expect(looks.size).toBe(17);
});

test("a long menu scrolls, and wraps round", async () => {
  const items = range(1, 40).map((number) => ({ title: `Pattern ${number}` }));
  const onChoose = vi.fn();
  const screen = await showScreen(<Menu items={items} height={3} onChoose={onChoose} />);
  await screen.press(KEY.up, KEY.enter);
  expect(screen.text().trim()).toBe("Pattern 38 Pattern 39 › Pattern 40 40 of 40");
  expect(onChoose).toHaveBeenCalledExactlyOnceWith(items[39], 39);
});
