import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { classes } from "@/browser/styling.ts";
import { Button } from "@/ui/button.tsx";
import styles from "./projector.module.css";

function FullScreenButton(): ReactElement | null {
  const [isOffered, setIsOffered] = useState(false);
  useEffect(() => {
    const update = (): void => setIsOffered(document.fullscreenEnabled && !document.fullscreenElement);
    update();
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  if (!isOffered) return null;
  return (
    <Button lang="en" className={styles.fullScreen} onClick={() => document.documentElement.requestFullscreen()}>
      Full screen
    </Button>
  );
}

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
      <FullScreenButton />
    </main>
  );
}
