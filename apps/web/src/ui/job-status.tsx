import { formatCount } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import type { Job } from "@/browser/use-job.ts";
import { Button } from "./button.tsx";
import styles from "./job-status.module.css";
import { Notice } from "./notice.tsx";

interface JobStatusProps {
  job: Pick<Job<never, unknown>, "progress" | "error" | "cancel">;
  /** What is being done, such as `Playing games`. */
  label: string;
}

/** A running job's progress with a way to cancel it, or why it failed. Otherwise nothing. */
export function JobStatus({ job: { progress, error, cancel }, label }: JobStatusProps): ReactElement | null {
  if (error) return <Notice tone="error">{error}</Notice>;
  if (!progress) return null;
  const { done, total } = progress;
  return (
    <div className={styles.status}>
      <div>
        {total > 0 ? `${label}: ${formatCount(done)} of ${formatCount(total)}` : `${label}…`}
        <progress aria-label={label} value={total > 0 ? done : undefined} max={total || 1} />
      </div>
      <Button onClick={cancel}>Cancel</Button>
    </div>
  );
}
