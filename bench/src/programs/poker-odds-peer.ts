import { equityHoldem } from "@poker-apprentice/hand-evaluator";

console.log(
  equityHoldem(
    [
      ["As", "Ks"],
      ["Qh", "Qd"],
    ],
    [],
  )[0].wins,
);
