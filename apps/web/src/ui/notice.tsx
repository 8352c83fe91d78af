import type { ReactElement, ReactNode } from "react";
import { classes } from "@/browser/styling.ts";
import styles from "./notice.module.css";

const MARKS = { info: "M12 7v.01M12 11.5V17", good: "m7 12.5 3.5 3.5L17 9", warning: "M12 7v5.5M12 17v.01" };

interface NoticeProps {
  /** An `error` is announced as it appears. */
  tone?: "info" | "good" | "warning" | "error";
  /** A button that offers the cure. */
  action?: ReactNode;
  /** Scrolls to it as it appears, for one that may come up off a small screen. */
  comesIntoView?: boolean;
  children: ReactNode;
}

function scrollTo(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: "nearest" });
}

/** A message that belongs to no one field. */
export function Notice({ tone = "info", action, comesIntoView, children }: NoticeProps): ReactElement {
  return (
    <div ref={comesIntoView ? scrollTo : null} className={classes(styles.notice, styles[tone])}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="12" />
        <path d={MARKS[tone === "error" ? "warning" : tone]} />
      </svg>
      <div className={styles.text} role={tone === "error" ? "alert" : undefined}>
        {children}
      </div>
      {action}
    </div>
  );
}
