import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { Button } from "./button.tsx";

/** Offers the whole screen, where the browser allows it and until it is taken. */
export function FullScreenButton(props: ComponentProps<typeof Button>): ReactElement | null {
  const [isOffered, setIsOffered] = useState(false);
  useEffect(() => {
    const update = (): void => setIsOffered(document.fullscreenEnabled && !document.fullscreenElement);
    update();
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  return isOffered ? (
    <Button onClick={() => document.documentElement.requestFullscreen()} {...props}>
      Full screen
    </Button>
  ) : null;
}
