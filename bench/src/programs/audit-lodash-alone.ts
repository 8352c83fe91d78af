import shuffle from "lodash/shuffle.js";

const cards = Array.from({ length: 52 }, (_, card) => card);

/** The sum keeps the compiler from leaving the work out. */
function sumOfTops(draws: number): number {
  let tops = 0;
  for (let made = 0; made < draws; made++) tops += shuffle(cards)[0];
  return tops;
}

const draws = Number(process.argv[2]);
console.log(JSON.stringify({ draws, tops: sumOfTops(draws) }));
