import type { ReactElement, ReactNode } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { classes } from "@/browser/styling.ts";
import styles from "./header.module.css";
import { JOBS, jobAt, pathOf } from "./jobs.ts";

/** The name, and what stands beside it. */
export function Header({ skip, children }: { skip: string; children: ReactNode }): ReactElement {
  return (
    <header className={classes("on-felt screen-only", styles.header)}>
      <a className={styles.skip} href="#main">
        {skip}
      </a>
      <div className={styles.bar}>
        <a className={styles.brand} href={sitePath("/")}>
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <circle cx="16" cy="16" r="13.25" fill="none" stroke="var(--accent)" strokeWidth="5.5" />
            <path d="M11.5 13h9M11.5 19h9" stroke="currentColor" strokeWidth="3" strokeLinecap="round" />
          </svg>
          Fairdraw
        </a>
        {children}
      </div>
    </header>
  );
}

/** The navigation. On a narrow screen the list is a native popover, so it needs no script. */
export function Menu({ path }: { path?: string }): ReactElement {
  return (
    <>
      <button className={styles.menu} type="button" popoverTarget="site-menu">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M2 5h16M2 10h16M2 15h16" stroke="currentColor" strokeWidth="2" strokeLinecap="round" />
        </svg>
        Menu
      </button>
      <nav className={styles.nav} id="site-menu" popover="auto" aria-label="Games and tools">
        <ul className={styles.entries}>
          {Object.values(JOBS).map((job) => (
            <li key={job.name}>
              <a href={sitePath(pathOf(job))} aria-current={job === jobAt(path) ? "page" : undefined}>
                {job.name}
              </a>
            </li>
          ))}
        </ul>
      </nav>
    </>
  );
}
