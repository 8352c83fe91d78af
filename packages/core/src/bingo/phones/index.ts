export { cardLink, parseCardLink } from "./card-link.ts";
export { handOutFact, handOutMessage, parseNames, parseNamesInLine, phoneLinks, phonesIn } from "./hand-out.ts";
export { bringBackMarks, clearMarks, daub, formatMarks, type Marks, markedOn, parseMarks } from "./marks.ts";
export { cardsForGame, describePlayerCards, type PlayerCards } from "./player-cards.ts";
