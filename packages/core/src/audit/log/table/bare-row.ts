const [ZERO, NINE, SPACE] = [48, 57, 32];

/**
 * A short cut for what a program pipes in: a row of just `count` plain numbers. It is about ten times as fast as
 * cutting the row into cells.
 * @returns Nothing for any other row, which must be read the long way.
 */
export function readBareRow(text: string, separator: string, count: number): number[] | undefined {
  const mark = separator.charCodeAt(0);
  const values = new Array<number>(count);
  let found = 0;
  let at = 0;
  while (at < text.length && found < count) {
    const start = at;
    let value = 0;
    let code = text.charCodeAt(at);
    while (code >= ZERO && code <= NINE) {
      value = 10 * value + code - ZERO;
      code = ++at < text.length ? text.charCodeAt(at) : mark;
    }
    if (at === start && code === SPACE) at++;
    else if (at === start || at - start > 9 || code !== mark) return undefined;
    else {
      values[found++] = value;
      at++;
    }
  }
  return found === count && at >= text.length ? values : undefined;
}
