export { type PokerDeal, pokerDeal } from "./poker-deal.ts";
