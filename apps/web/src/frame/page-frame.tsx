import type { ReactElement, ReactNode } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { classes } from "@/browser/styling.ts";
import { UpdateNotice } from "@/offline/update-notice.tsx";
import { Header } from "./header.tsx";
import styles from "./page-frame.module.css";
import { Tabs } from "./tabs.tsx";

interface PageFrameProps {
  /** The page of `JOBS` that this is, or lies under. */
  path?: string;
  /** Without it, the page brings its own `h1`. */
  title?: string;
  /** A sentence under the title. */
  lead?: string;
  /** Gives the page just the window's height under the header, with no footer, no offer of an update and an unseen title. */
  fill?: boolean;
  children: ReactNode;
}

/** The header, title and footer around a page. Use it in `page.tsx`, so that it stays on the server. */
export function PageFrame({ path, title, lead, fill = false, children }: PageFrameProps): ReactElement {
  return (
    <div className={classes(styles.frame, fill && styles.fill)}>
      <Header path={path} />
      <main id="main" className={styles.main}>
        {!fill && <UpdateNotice />}
        {title && (
          <div className={fill ? "unseen" : styles.heading}>
            <h1>{title}</h1>
            {lead && <p className="screen-only">{lead}</p>}
            {!fill && <Tabs path={path} />}
          </div>
        )}
        {children}
      </main>
      {!fill && (
        <footer className={classes("screen-only", styles.footer)}>
          Fairdraw is free and open source. It runs in your browser, and nothing you type is sent anywhere. Programs can
          use <a href={sitePath("/reference/")}>its library</a>.
        </footer>
      )}
    </div>
  );
}
