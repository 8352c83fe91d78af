/** Every way to take pieces from a small stock, as `{ total, count, pieces }`, with more of the larger pieces first. */
export function everyHandful(stock) {
  let handfuls = [{ total: 0, count: 0, pieces: {} }];
  for (const value of Object.keys(stock).map(Number).reverse()) {
    handfuls = handfuls.flatMap(({ total, count, pieces }) =>
      Array.from({ length: stock[value] + 1 }, (_, fewer) => {
        const take = stock[value] - fewer;
        return {
          total: total + take * value,
          count: count + take,
          pieces: take ? { ...pieces, [value]: take } : pieces,
        };
      }),
    );
  }
  return handfuls;
}

export function fewestBySearchingAll(amount, handfuls) {
  return handfuls.filter(({ total }) => total === amount).sort((a, b) => a.count - b.count)[0]?.pieces ?? null;
}
