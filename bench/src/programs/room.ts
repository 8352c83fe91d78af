import { CALLS_SO_FAR, everySurvey, parsePattern, roomOf } from "../rooms.ts";
import { time } from "../stopwatch.ts";

const [work, cards, words] = process.argv.slice(2);
if (work === "make") {
  time(() => void roomOf(Number(cards)));
} else {
  const [room, line] = [roomOf(Number(cards), Number(words)), parsePattern("line")];
  const survey = (calls: readonly number[]): unknown => room.survey(line, calls);
  time(() => CALLS_SO_FAR.map(survey), 300, { answerOf: () => everySurvey(survey) });
}
