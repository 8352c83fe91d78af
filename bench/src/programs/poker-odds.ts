import { holdemOdds, parseCards } from "fairdraw";

console.log(holdemOdds([parseCards("AsKs"), parseCards("QhQd")]).hands[0].wins);
