import { attempt, parseWholeNumber } from "@fairdraw/core/base";
import { CARD_COUNT } from "@fairdraw/core/bingo/cards";
import { type EveningSettings, withoutPictures } from "@fairdraw/core/bingo/evening";
import { cardsInPlay, describeEvening, type EveningForecast } from "@fairdraw/core/bingo/forecast";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import * as z from "zod/mini";
import { type StorageKey, useStored } from "@/browser/storage.ts";
import { useJob } from "@/browser/use-job.ts";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { JobStatus } from "@/ui/job-status.tsx";
import { Hint, Row, Stack } from "@/ui/layout.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./forecast.module.css";
import type { ForecastOrder } from "./forecast.worker.ts";
import { Games } from "./games.tsx";

/** `null` stands for the usual room of the evening's kind. */
const EXPECTED_CARDS: StorageKey<string | null> = {
  name: "fairdraw/forecast-cards/1",
  schema: z.string(),
  fallback: null,
};
const TYPING_PAUSE_MS = 250;

/** Only what changes the forecast, as text, so that typing a prize or a title starts no work. */
function orderFor({ balls, list, cage, games }: EveningSettings, cards: number): string {
  const plans = games.map(({ stages, passOver }) => ({
    stages: stages.map(({ pattern }) => ({ pattern, prize: null })),
    passOver,
  }));
  return JSON.stringify({ balls, list, cage, games: plans, cards } satisfies ForecastOrder);
}

/** The forecast itself. Pages use `HowLong`, which loads this. */
export function Forecast(): ReactElement {
  const { view, variant, inPlay, pace } = useEvening();
  const settings = useMemo(() => withoutPictures(view.settings), [view.settings]);
  const job = useJob<ForecastOrder, EveningForecast>(
    () => new Worker(new URL("./forecast.worker.ts", import.meta.url)),
  );
  const expected = useStored(EXPECTED_CARDS);
  const typed = expected.value ?? String(variant.usualRoom);
  const [finished, setFinished] = useState<string | null>(null);
  const [started, setStarted] = useState<string | null>(null);
  const listed = useMemo(() => cardsInPlay({ ...settings, cards: inPlay }), [settings, inPlay]);
  const cards = attempt(() => listed ?? parseWholeNumber(typed, CARD_COUNT));
  const order = cards.ok ? orderFor(settings, cards.value) : null;

  function start(wanted: string): void {
    setStarted(wanted);
    job.start(JSON.parse(wanted), () => setFinished(wanted));
  }
  const startLater = useEffectEvent(start);

  useEffect(() => {
    if (order === null) return;
    const timer = setTimeout(() => startLater(order), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [order]);

  const hasStopped = order !== null && started === order && finished !== order && job.progress === null;
  const evening = order === null || hasStopped ? null : job.result;
  return (
    <Stack>
      {listed === null && (
        <Field
          className={styles.cards}
          label={`${variant.heading}s you expect in each game`}
          value={typed}
          onChange={expected.store}
          // Inside a form, Enter would start the evening.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          inputMode="numeric"
          error={cards.ok ? null : cards.error.message}
        />
      )}
      <p className={styles.sum} aria-live="polite" aria-busy={finished !== order}>
        {evening && describeEvening(evening, pace)}
      </p>
      {evening && (
        <>
          <Hint>Add your own time for checking claims, handing out prizes and breaks.</Hint>
          <Games evening={evening} pace={pace} />
        </>
      )}
      <JobStatus job={job} label="Forecasting games" />
      {hasStopped && (
        <Row>
          <Button onClick={() => start(order)}>Forecast again</Button>
        </Row>
      )}
    </Stack>
  );
}
