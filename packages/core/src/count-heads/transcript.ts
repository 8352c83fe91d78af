import { describePiece, plainAmount } from "../money/index.ts";
import type { BankContents, CountHeadsEvent, CountHeadsResult } from "./events.ts";

const ENDINGS: Record<CountHeadsResult["winner"], string> = {
  user: "User wins!!!",
  computer: "Computer wins!!!",
  tie: "It's a tie!!!",
};

/** A bank's capacity, pieces and total, a line each. */
export function contentLines({ capacity, pieces, cents }: BankContents): string[] {
  return [
    `The piggy bank can hold ${capacity} coins/bills;`,
    `There are ${pieces.length} coins/bills in the piggy bank:[${pieces.map(describePiece).join(", ")}]`,
    `The total of $${plainAmount(cents)}`,
  ];
}

/**
 * The lines of the plain game's transcript for one event. Blank ones set blocks apart.
 * @example
 * const onEvent = (event) => console.log(transcriptLines(event).join("\n"));
 * new CountHeadsGame({ capacity: 10, initial: 6, rounds: 2 }, { onEvent }).play();
 */
export function transcriptLines(event: CountHeadsEvent): string[] {
  switch (event.type) {
    case "turn":
      return [`******* Round #${event.round} --> ${event.player.toUpperCase()}'S TURN *******`];
    case "filling":
      return [`>> Adding ${event.count} monies to your piggy bank <<`];
    case "added":
      return [`Added $${plainAmount(event.piece.cents)} to the piggy bank`];
    case "filled":
      return ["", ">> The content of your piggy bank <<", ...contentLines(event.contents)];
    case "topping-up":
      return ["", "--> Adding one more coin and one more bill:"];
    case "full":
      return ["No more room in the piggy bank! - additional monies will not be added to your piggy bank."];
    case "shaken":
      return ["", ">> Shaking your piggy bank <<", ...contentLines(event.contents)];
    case "emptying":
      return ["", ">> Emptying your piggy bank <<"];
    case "tossed":
      return [describePiece(event.piece)];
    case "emptied":
      return [
        `${event.heads} out of ${event.tossed} coins/bills landed "HEADS"`,
        `The total value of "HEADS" is: $${plainAmount(event.headsCents)}`,
        "",
      ];
    case "game-over":
      return [
        "***GAME OVER***",
        `computerHeadsCount = ${event.result.computerHeads}`,
        `userHeadsCount = ${event.result.userHeads}`,
        ENDINGS[event.result.winner],
      ];
  }
}
