import { checkEveningSettings } from "@fairdraw/core/bingo/evening";
import { type EveningForecast, type ForecastSettings, forecastGameByGame } from "@fairdraw/core/bingo/forecast";
import { serveJob } from "@/browser/serve-job.ts";

/** A request for an evening's forecast. */
export interface ForecastOrder extends ForecastSettings {
  cards: number;
}

serveJob<ForecastOrder, EveningForecast>(function* ({ cards, ...order }) {
  const steps = forecastGameByGame(checkEveningSettings(order), cards);
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield { done: step.value, total: order.games.length };
  return step.value;
});
