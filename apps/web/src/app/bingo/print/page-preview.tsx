import { formatCount } from "@fairdraw/core/words";
import type { ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import { Felt, Row } from "@/ui/layout.tsx";
import styles from "./print.module.css";

interface PagePreviewProps {
  /** The latest picture, if there is one. */
  svg: string | undefined;
  /** Whether the form has a mistake, so that the picture no longer shows it. */
  isStale: boolean;
  isBusy: boolean;
  /** Counted from 0. */
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

/** One page of the PDF, lying on the table, with buttons to leaf through the rest. */
export function PagePreview({ svg, isStale, isBusy, page, pages, onTurn }: PagePreviewProps): ReactElement {
  const place = `${formatCount(page + 1)} of ${formatCount(pages)}`;
  return (
    <Felt className={styles.preview}>
      <div className={styles.table} aria-busy={isBusy}>
        {svg === undefined ? (
          <p>{isStale ? "There is nothing to show until the mistake is put right." : "Drawing the page…"}</p>
        ) : (
          <svg role="img" aria-label="Preview of the page" className={classes(styles.sheet, isStale && styles.stale)}>
            <image href={`data:image/svg+xml,${encodeURIComponent(svg)}`} width="100%" height="100%" />
          </svg>
        )}
      </div>
      <Row centred>
        <Button repeats aria-label="Previous page" disabled={page === 0} onClick={() => onTurn(page - 1)}>
          Previous
        </Button>
        <span className={styles.place} aria-live="polite">
          Page {place}
        </span>
        <Button repeats aria-label="Next page" disabled={page >= pages - 1} onClick={() => onTurn(page + 1)}>
          Next
        </Button>
      </Row>
    </Felt>
  );
}
