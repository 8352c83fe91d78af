"use client";

import { type ReactElement, useEffect, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";

/** Says that a newer version of the site is waiting, and takes it when asked. */
export function UpdateNotice(): ReactElement | null {
  const [waiting, setWaiting] = useState<ServiceWorker | null>(null);
  const [isRefused, setIsRefused] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    navigator.serviceWorker?.ready.then((registration) => {
      const look = (): void => {
        setWaiting(registration.waiting);
        registration.installing?.addEventListener("statechange", look, stop);
      };
      registration.addEventListener("updatefound", look, stop);
      look();
    });
    return () => stop.abort();
  }, []);

  function update(): void {
    navigator.serviceWorker.onmessage = (): void => setIsRefused(true);
    navigator.serviceWorker.oncontrollerchange = (): void => location.reload();
    waiting?.postMessage("take-over");
  }

  if (!waiting) return null;
  return (
    <div className="screen-only">
      <Notice tone={isRefused ? "error" : "info"} action={<Button onClick={update}>Update now</Button>}>
        {isRefused
          ? "Close Fairdraw's other tabs and windows first, since a game may be going on there."
          : "A new version of Fairdraw is ready. Updating reloads this page."}
      </Notice>
    </div>
  );
}
