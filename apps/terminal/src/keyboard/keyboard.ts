import { isCharacter } from "./split-keys.ts";

/** What a key does. The footer and the help are made from these, so they cannot go out of date. */
export interface KeyBinding {
  /** Characters, or names such as `enter`, `escape`, `up` and `tab`. */
  keys: readonly string[];
  /** A word or two for the footer. Without one, the key is not listed there. */
  label?: string;
  /** A longer line for the help. */
  help?: string;
  /** How the keys are written, if not as the first of them: `←→`. */
  shown?: string;
  /** `false` while the key does nothing. */
  when?: boolean;
  /** If it returns a promise, later keys wait for that. */
  run: (key: string) => unknown;
}

/** The place that an arrow, Tab or Enter leads to, in a list whose ends meet. */
export function placeAfter(key: string, place: number, count: number): number {
  return (place + (["up", "left", "shift-tab"].includes(key) ? count - 1 : 1)) % count;
}

/** From the bottom up. Only the highest level that is open hears keys. */
const LEVELS = ["screen", "prompt", "help"] as const;

/** The rest of a card's id, after a digit that nothing took. */
const STRAY_ID = /^\d[a-z](enter)?$/i;

/** The keys of one component. */
export interface KeyLayer {
  bindings: readonly KeyBinding[];
  /** `screen` by default. A `prompt` silences the screen under it. */
  level?: (typeof LEVELS)[number];
  /** Takes the characters that no binding does, as a text field must. */
  onText?: (text: string) => void;
}

/** Hands keys to the components that are open, one key to each frame, so that none meets an outdated screen. */
export class Keyboard {
  readonly #layers = new Map<string, KeyLayer>();
  readonly #listeners = new Set<() => void>();
  #waiting: string[] = [];
  #busy = false;
  #stray = "";

  /** Adds or renews a component's keys; `null` removes them. */
  setLayer(id: string, layer: KeyLayer | null): void {
    if (layer) this.#layers.set(id, layer);
    else this.#layers.delete(id);
    for (const listener of this.#listeners) listener();
  }

  /** Calls the listener whenever the keys may have changed, until the function that it returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The bindings that work now, or with `underHelp` those that will once the help is closed. */
  bindings(underHelp = false): KeyBinding[] {
    return this.#topLayers(underHelp).flatMap((layer) => layer.bindings.filter(({ when }) => when !== false));
  }

  /** Whether every key so far has been handled and drawn. */
  isIdle(): boolean {
    return !this.#busy;
  }

  /**
   * Handles keys after those that are still waiting.
   * @param redraw Resolves once the effect of a key is on the screen.
   */
  async type(keys: readonly string[], redraw: () => Promise<void>): Promise<void> {
    this.#waiting = this.#waiting.concat(keys);
    if (this.#busy) return;
    this.#busy = true;
    while (this.#waiting.length > 0) {
      if (await this.#handleNext()) await redraw();
    }
    this.#busy = false;
  }

  #topLayers(underHelp: boolean): KeyLayer[] {
    const layers = [...this.#layers.values()].filter(({ level }) => !(underHelp && level === "help"));
    const height = ({ level = "screen" }: KeyLayer): number => LEVELS.indexOf(level);
    const top = Math.max(...layers.map(height));
    return layers.filter((layer) => height(layer) === top);
  }

  /** @returns Whether anything took the key. */
  async #handleNext(): Promise<boolean> {
    const bindings = this.bindings();
    const bindingOf = (key: string): KeyBinding | undefined => bindings.find(({ keys }) => keys.includes(key));
    const onText = this.#topLayers(false).find((layer) => layer.onText)?.onText;
    if (onText) {
      const end = this.#waiting.findIndex((key) => !isCharacter(key) || bindingOf(key));
      const text = this.#waiting.splice(0, end === -1 ? this.#waiting.length : end).join("");
      if (text !== "") {
        this.#stray = "";
        onText(text);
        return true;
      }
    }
    const typed = this.#waiting.shift() ?? "";
    // An id that is typed where none is asked for must not end in a command.
    if (STRAY_ID.test(this.#stray + typed)) {
      this.#stray += typed;
      return false;
    }
    // Caps Lock makes no difference to a key that has no capital meaning.
    const key = bindingOf(typed) ? typed : typed.toLowerCase();
    const binding = bindingOf(key);
    this.#stray = !binding && /^\d$/.test(key) ? key : "";
    await binding?.run(key);
    return binding !== undefined;
  }
}
