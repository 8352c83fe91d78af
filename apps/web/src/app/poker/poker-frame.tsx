import type { ReactElement, ReactNode } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { PageFrame } from "@/frame/page-frame.tsx";
import styles from "./poker-frame.module.css";

const TABS = { "/poker/": "Deal", "/poker/showdown/": "Who won?", "/poker/odds/": "Odds" };

interface PokerFrameProps {
  path: keyof typeof TABS;
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of the poker pages, with the links between them. */
export function PokerFrame({ path, title, lead, children }: PokerFrameProps): ReactElement {
  return (
    <PageFrame path="/poker/" title={title} lead={lead}>
      <nav className={styles.tabs} aria-label="Poker tools">
        {Object.entries(TABS).map(([tab, name]) => (
          <a key={tab} href={sitePath(tab)} aria-current={tab === path ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {children}
    </PageFrame>
  );
}
