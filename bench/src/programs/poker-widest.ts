import { holdemOdds } from "fairdraw";

console.log(JSON.stringify(holdemOdds(["100%", "100%"])));
