import { type ReactElement, useCallback, useState } from "react";
import styles from "./announcer.module.css";

/** A sentence, and a count that makes it news even if it repeats the one before. */
export interface Announcement {
  text: string;
  count: number;
}

/** The latest announcement, for an {@link Announcer}, and the way to make the next. */
export function useAnnouncement(): [Announcement, (text: string) => void] {
  const [announcement, setAnnouncement] = useState({ text: "", count: 0 });
  const announce = useCallback((text: string) => setAnnouncement(({ count }) => ({ text, count: count + 1 })), []);
  return [announcement, announce];
}

/** Says what has just happened, on screen and to a screen reader. It must be on the page before the news is. */
export function Announcer({ announcement, unseen }: { announcement: Announcement; unseen?: boolean }): ReactElement {
  return (
    <p className={unseen ? "unseen" : styles.announcer} role="status">
      <span key={announcement.count}>{announcement.text}</span>
    </p>
  );
}
