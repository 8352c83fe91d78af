"use client";

import { useEffect } from "react";
import { sitePath } from "@/browser/site-path.ts";

/** Has the browser keep the whole site, so that it works with no network after one visit. */
export function KeepOffline(): null {
  useEffect(() => {
    // Browsers withhold service workers on plain http and in some private windows. The site then needs its server.
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker.register(sitePath("/service-worker.js")).catch(() => {});
  }, []);
  return null;
}
