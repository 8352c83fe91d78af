import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import styles from "./folded.module.css";
import { Stack } from "./layout.tsx";

interface FoldedProps {
  title?: string;
  /** Unfolds it on becoming true, as when a field inside has a value or a mistake. */
  isNeeded?: boolean;
  /** As a function, it is drawn only while unfolded, which suits a long table. */
  children: ReactNode | (() => ReactNode);
}

/** Options or details that stay out of the way until they are wanted. */
export function Folded({ title = "Options", isNeeded, children }: FoldedProps): ReactElement {
  const [open, setOpen] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isNeeded) details.current?.setAttribute("open", "");
  }, [isNeeded]);
  return (
    <details ref={details} className={styles.folded} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <Stack className={styles.content}>{typeof children === "function" ? open && children() : children}</Stack>
    </details>
  );
}

interface ShortListProps extends ComponentProps<"ul"> {
  /** How many items are on show. */
  most: number;
  /** What the others are called after their count, such as `older`. */
  others: string;
  children: ReactElement[];
}

/** A list whose later items are folded away. */
export function ShortList({ most, others, children, ...list }: ShortListProps): ReactElement {
  const rest = children.slice(most);
  return (
    <>
      <ul {...list}>{children.slice(0, most)}</ul>
      {rest.length > 0 && <Folded title={`${rest.length} ${others}`}>{() => <ul {...list}>{rest}</ul>}</Folded>}
    </>
  );
}
