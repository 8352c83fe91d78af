import { useApp, useStdin } from "ink";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from "react";
import { type KeyBinding, Keyboard, type KeyLayer } from "./keyboard.ts";
import { splitKeys } from "./split-keys.ts";

const KeyboardContext = createContext(new Keyboard());

/** Feeds the terminal's keys to a keyboard, for {@link useKeys}. Ctrl-C leaves at once, whatever is waiting. */
export function KeyboardProvider({ keyboard, children }: { keyboard: Keyboard; children: ReactNode }): ReactElement {
  const { stdin, setRawMode } = useStdin();
  const { exit } = useApp();
  const [redraw, setRedraw] = useState<{ done: () => void }>();

  useEffect(() => {
    if (redraw) setImmediate(redraw.done);
  }, [redraw]);

  useEffect(() => {
    const onData = (chunk: string | Buffer): void => {
      const keys = splitKeys(String(chunk));
      if (keys.includes("ctrl-c")) exit();
      else keyboard.type(keys, () => new Promise((done) => setRedraw({ done }))).catch(exit);
    };
    setRawMode(true);
    stdin.on("data", onData);
    return () => {
      stdin.off("data", onData);
      setRawMode(false);
    };
  }, [keyboard, stdin, setRawMode, exit]);

  return <KeyboardContext value={keyboard}>{children}</KeyboardContext>;
}

/** Gives a component keys for as long as it is shown. Use this in place of Ink's `useInput`. */
export function useKeys(bindings: readonly KeyBinding[], options: Omit<KeyLayer, "bindings"> = {}): void {
  const keyboard = useContext(KeyboardContext);
  const id = useId();
  useLayoutEffect(() => keyboard.setLayer(id, { bindings, ...options }));
  useLayoutEffect(() => () => keyboard.setLayer(id, null), [keyboard, id]);
}

/** A binding as the footer and the help show it. */
export interface KeyHint {
  name: string;
  label?: string;
  help?: string;
}

const KEY_NAMES: Record<string, string> = { " ": "Space", escape: "Esc", up: "↑", down: "↓", left: "←", right: "→" };

function hintOf({ keys: [key], shown, label, help }: KeyBinding): KeyHint {
  const name = shown ?? KEY_NAMES[key] ?? (key.length > 1 ? key.replace(/\b\w/g, (start) => start.toUpperCase()) : key);
  return { name, label, help };
}

/** The keys that work now, or with `underHelp` those that will once the help is closed. */
export function useKeyHints(underHelp = false): KeyHint[] {
  const keyboard = useContext(KeyboardContext);
  // As text, the hints are equal from one frame to the next unless they really changed.
  const hints = useSyncExternalStore(keyboard.subscribe, () =>
    JSON.stringify(keyboard.bindings(underHelp).map(hintOf)),
  );
  return JSON.parse(hints);
}
