import { EN } from "@fairdraw/core/languages";
import type { ReactElement, ReactNode } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { classes } from "@/browser/styling.ts";
import { UpdateNotice } from "@/offline/update-notice.tsx";
import { Header, Menu } from "./header.tsx";
import styles from "./page-frame.module.css";
import { Tabs } from "./tabs.tsx";

type FrameMessage = Extract<keyof typeof EN, `frame-${string}`>;

interface PageFrameProps {
  /** The page of `JOBS` that this is, or lies under. */
  path?: string;
  /** Without it, the page brings its own `h1`. */
  title?: string;
  /** A sentence under the title. */
  lead?: string;
  /** Gives the page just the window's height under the header, with no footer, no offer of an update and an unseen title. */
  fill?: boolean;
  /** For a page that players read: their words, and their choice of language. Without a `path`, it leads to no other page. */
  forPlayers?: { say: (message: FrameMessage) => string; choice: ReactNode };
  children: ReactNode;
}

/** The header, title and footer around a page. Use it in `page.tsx`, so that it stays on the server. */
export function PageFrame({ path, title, lead, fill = false, forPlayers, children }: PageFrameProps): ReactElement {
  const say = forPlayers?.say ?? ((message: FrameMessage): string => EN[message]);
  const update = {
    ready: say("frame-update-ready"),
    update: say("frame-update-now"),
    refused: say("frame-update-refused"),
  };
  return (
    <div className={classes(styles.frame, fill && styles.fill)}>
      <Header skip={say("frame-skip")}>{forPlayers && !path ? forPlayers.choice : <Menu path={path} />}</Header>
      <main id="main" className={styles.main}>
        {!fill && <UpdateNotice texts={update} />}
        {title && (
          <div className={fill ? "unseen" : styles.heading}>
            <h1>{title}</h1>
            {lead && <p className="screen-only">{lead}</p>}
            {!fill && <Tabs path={path} />}
          </div>
        )}
        {children}
        {path && forPlayers?.choice}
      </main>
      {!fill && (
        <footer className={classes("screen-only", styles.footer)}>
          {say("frame-footer")}{" "}
          {!forPlayers && (
            <>
              Programs can use <a href={sitePath("/reference/")}>its library</a>.
            </>
          )}
        </footer>
      )}
    </div>
  );
}
