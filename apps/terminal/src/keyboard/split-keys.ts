const ESC = "\u001b";

/** An escape sequence, a line end or one character. */
const ONE_KEY = new RegExp(`${ESC}\\[[0-?]*[ -/]*[@-~]|${ESC}O[A-Z]|\\r\\n|.`, "gsu");

const CONTROL_KEYS: Record<string, string> = {
  "\r": "enter",
  "\n": "enter",
  "\r\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\u007f": "backspace",
  "\u0001": "home",
  "\u0003": "ctrl-c",
  "\u0005": "end",
  "\u0015": "ctrl-u",
  [ESC]: "escape",
};

/** By what follows the escape and its `[` or `O`. */
const SEQUENCE_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  F: "end",
  H: "home",
  M: "enter",
  Z: "shift-tab",
  "1~": "home",
  "3~": "delete",
  "4~": "end",
  "5~": "page-up",
  "6~": "page-down",
};

/** Whether a key is a character, rather than a name such as `enter`. */
export function isCharacter(key: string): boolean {
  return /^.$/su.test(key);
}

/**
 * The keys in what a terminal sent, each a character or a name. Unknown ones are dropped. Ink's own
 * `useInput` reports a paste, or fast typing, as a single key.
 */
export function splitKeys(chunk: string): string[] {
  return (chunk.match(ONE_KEY) ?? []).flatMap((sent) => {
    if (!/^\p{Cc}/u.test(sent)) return sent;
    return CONTROL_KEYS[sent] ?? SEQUENCE_KEYS[sent.slice(2)] ?? [];
  });
}
