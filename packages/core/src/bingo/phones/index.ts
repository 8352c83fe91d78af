export { cardLink, parseCardLink } from "./card-link.ts";
export {
  type HandOut,
  type HandOutPlan,
  handOut,
  handOutMessage,
  handOutRules,
  PLAYER_COUNT,
  parseNames,
} from "./hand-out.ts";
export { bringBackMarks, clearMarks, daub, formatMarks, type Marks, markedOn, parseMarks } from "./marks.ts";
export { cardsForGame, describePlayerCards, type PlayerCards, unitOf } from "./player-cards.ts";
