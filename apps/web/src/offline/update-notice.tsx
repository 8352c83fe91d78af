"use client";

import { type ReactElement, useEffect, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";

interface UpdateNoticeProps {
  /** That it is there, the button that takes it, and why that was refused. */
  texts: { ready: string; update: string; refused: string };
}

/** Says that a newer version of the site is waiting, and takes it when asked. */
export function UpdateNotice({ texts }: UpdateNoticeProps): ReactElement | null {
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
      <Notice tone={isRefused ? "error" : "info"} action={<Button onClick={update}>{texts.update}</Button>}>
        {isRefused ? texts.refused : texts.ready}
      </Notice>
    </div>
  );
}
