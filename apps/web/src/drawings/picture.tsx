import type { ReactElement, ReactNode } from "react";
import { variables } from "@/browser/styling.ts";
import styles from "./picture.module.css";

interface PlacedProps {
  /** The centre and the width, in hundredths of the picture's width. A picture is 100 by 70. */
  at: [x: number, y: number, width: number];
  /** In degrees, clockwise. */
  turn?: number;
  children: ReactNode;
}

/** Lays one thing down in a picture. */
export function Placed({ at: [x, y, width], turn = 0, children }: PlacedProps): ReactElement {
  return (
    <div className={styles.placed} style={variables({ "--x": x, "--y": y, "--width": width, "--turn": turn })}>
      {children}
    </div>
  );
}

/** A still life of {@link Placed} things, which scales with its width and says nothing to a screen reader. */
export function Picture({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.picture} aria-hidden="true">
      {children}
    </div>
  );
}
