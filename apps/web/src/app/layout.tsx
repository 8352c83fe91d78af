import "@fontsource-variable/atkinson-hyperlegible-next/index.css";
import "./tokens.css";
import "./globals.css";
import "./care-home.css";
import type { Metadata, Viewport } from "next";
import type { ReactElement, ReactNode } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { OldBrowserNotice } from "@/frame/old-browser-notice.tsx";
import { KeepOffline } from "@/offline/keep-offline.tsx";

/** What a page has unless it says otherwise. */
export const metadata: Metadata = {
  title: { default: "Fairdraw", template: "%s · Fairdraw" },
  description: "Bingo, raffles, cards and coins, where every draw can be replayed and checked.",
  manifest: sitePath("/manifest.webmanifest"),
};

/** Colours a phone's address bar like the header. */
export const viewport: Viewport = { themeColor: "#092b21" };

/** The bare document. The header and footer come from `PageFrame`, so that a page can go without them. */
export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <OldBrowserNotice />
        {children}
        <KeepOffline />
      </body>
    </html>
  );
}
