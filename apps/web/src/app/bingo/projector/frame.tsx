import type { ComponentProps, ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { FullScreenButton } from "@/ui/full-screen-button.tsx";
import styles from "./projector.module.css";

/** A window that is all green table, and can fill its screen. */
export function ProjectorFrame({
  name,
  className,
  children,
  ...rest
}: ComponentProps<"main"> & { name: string }): ReactElement {
  return (
    <main className={classes("on-felt", styles.projector, className)} {...rest}>
      <h1 className="unseen" lang="en">
        {name}
      </h1>
      {children}
      <FullScreenButton lang="en" className={styles.fullScreen} />
    </main>
  );
}
