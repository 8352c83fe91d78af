/** The source of all chance in Fairdraw. */
export interface Random {
  /**
   * A whole number from 0 to `n - 1`, each equally likely.
   * @param n From 1 to 2³².
   * @throws `RangeError` for any other `n`.
   */
  below(n: number): number;
}
