import { type EveningForecast, type ForecastSettings, forecastGameByGame } from "@fairdraw/core/bingo/forecast";
import { serveJob } from "@/browser/serve-job.ts";

/** A request for an evening's forecast. */
export interface ForecastOrder extends ForecastSettings {
  cards: number;
}

serveJob<ForecastOrder, EveningForecast>(function* (order) {
  const steps = forecastGameByGame(order, order.cards);
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield { done: step.value, total: order.games.length };
  return step.value;
});
