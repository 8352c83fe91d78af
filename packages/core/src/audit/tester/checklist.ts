/** The outcome of one check. */
export interface CheckResult {
  name: string;
  ok: boolean;
  /** What was found instead, if the check failed. */
  reason?: string;
}

/** Fails the running check unless a condition holds. */
export function ensure(condition: boolean, reason: string): asserts condition {
  if (!condition) throw new Error(reason);
}

/** Fails the running check unless two plain values are equal. */
export function ensureEqual(found: unknown, expected: unknown, what: string): void {
  const [foundText, expectedText] = [JSON.stringify(found), JSON.stringify(expected)];
  ensure(foundText === expectedText, `${what} is ${foundText}, not ${expectedText}`);
}

/** Runs checks, shows their work as it goes, and keeps their results. */
export class Checklist {
  readonly #results: CheckResult[] = [];
  readonly #print: (line: string) => void;
  #subject = "";

  constructor(print: (line: string) => void) {
    this.#print = print;
  }

  /** Starts the checks of one subject, whose name begins theirs. */
  begin(subject: string): void {
    this.#subject = subject;
    this.#print("");
    this.#print(`== ${subject} ==`);
  }

  /** Shows text that a check worked on. */
  show(text: string): void {
    for (const line of text.split("\n")) this.#print(line);
  }

  /** Runs one check. It fails if it throws, whether through {@link ensure} or in the code under test. */
  check(claim: string, run: () => void): void {
    const name = `${this.#subject}: ${claim}`;
    try {
      run();
      this.#results.push({ name, ok: true });
      this.#print(`  ok    ${claim}`);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.#results.push({ name, ok: false, reason });
      this.#print(`  FAIL  ${claim}: ${reason}`);
    }
  }

  /** The results so far, in order. */
  results(): CheckResult[] {
    return [...this.#results];
  }
}
