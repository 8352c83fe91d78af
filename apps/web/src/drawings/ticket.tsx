import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import { FittedText } from "./face.tsx";
import styles from "./ticket.module.css";

/** The papers that books of tickets come in. Each carries `--paper-ink`. */
const PAPERS = Object.entries({
  blue: "var(--column-blue)",
  red: "var(--column-red)",
  yellow: "var(--column-yellow)",
  green: "var(--column-3)",
  orange: "var(--column-4)",
  "purple|lilac|violet|mauve": "var(--column-2)",
  pink: "#ffb3d1",
  white: "#ffffff",
  "gr[ae]y|silver": "var(--column-white)",
  "gold|buff|brown": "#e6c27a",
}).map(([names, paper]) => ({ names: new RegExp(`\\b(${names})\\b`, "i"), paper }));

interface TicketProps {
  /** As the host named it. One that is not known gets plain paper. */
  colour?: string | null;
  small?: string;
  large: string;
}

/** A raffle ticket, as wide as its parent. */
export function Ticket({ colour, small, large }: TicketProps): ReactElement {
  const paper = PAPERS.find(({ names }) => names.test(colour ?? ""))?.paper;
  return (
    <div className={styles.holder}>
      <div className={styles.ticket} style={variables({ "--ticket": paper })}>
        {small && (
          <div className={styles.small}>
            <FittedText text={small} />
          </div>
        )}
        <div className={styles.large}>
          <FittedText text={large} />
        </div>
      </div>
    </div>
  );
}
