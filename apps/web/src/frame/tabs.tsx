import type { ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { classes } from "@/browser/styling.ts";
import { jobAt } from "./jobs.ts";
import styles from "./tabs.module.css";

/** The links between a job's pages, if it has several. */
export function Tabs({ path }: { path?: string }): ReactElement | null {
  const job = jobAt(path);
  if (!job || Object.keys(job.pages).length < 2) return null;
  return (
    <nav className={classes("screen-only", styles.tabs)} aria-label={job.name}>
      {Object.entries(job.pages).map(([page, name]) => (
        <a key={page} href={sitePath(page)} aria-current={page === path ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
