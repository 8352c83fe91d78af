import { attempt } from "@fairdraw/core/base";
import { parseGameLink } from "@fairdraw/core/links";
import { say } from "@fairdraw/core/words";
import { useEffect, useEffectEvent, useState } from "react";

/** The link that a page has open. */
export interface OpenedLink {
  /** The link from its `#` on, which is empty if there is none. It is `null` until the page is live. */
  fragment: string | null;
  /** Why the link could not be opened, for a `Notice`. */
  problem: string | null;
  /** Takes the link out of the address bar, where a reload would follow it again. */
  forget: () => void;
}

/**
 * Follows the link that the page was reached by, and any that is put into the address bar later. A jump within the
 * page, such as `#main`, is no link.
 * @param open Gets each fragment, even an empty one, so it always runs once as the page starts. It may throw an `InputError`.
 */
export function useLink(open?: (fragment: string) => void): OpenedLink {
  const [fragment, setFragment] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  const follow = useEffectEvent((isFirst: boolean): void => {
    const { hash } = window.location;
    const isJump = hash !== "" && document.getElementById(hash.slice(1)) !== null;
    if (isJump && !isFirst) return;
    const linked = isJump ? "" : hash;
    setFragment(linked);
    const opened = attempt(() => open?.(linked));
    setProblem(opened.ok ? null : opened.error.message);
  });

  useEffect(() => {
    const listener = (): void => follow(false);
    follow(true);
    window.addEventListener("hashchange", listener);
    return () => window.removeEventListener("hashchange", listener);
  }, []);

  function forget(): void {
    setFragment("");
    setProblem(null);
    if (window.location.hash) window.history.replaceState(null, "", window.location.pathname);
  }

  return { fragment, problem, forget };
}

/**
 * {@link useLink} for a link that `makeFragment` wrote.
 * @param open Checks the named values, throwing an `InputError` for a bad one, and then shows them.
 * @param optional The names that a link may lack, which are then empty.
 */
export function useGameLink<Name extends string>(
  names: readonly Name[],
  open: (values: Record<Name, string>) => void,
  optional: readonly Name[] = [],
): OpenedLink {
  const link = useLink((fragment) => fragment !== "" && open(parseGameLink(fragment, names, optional)));
  return { ...link, problem: link.problem && say({ code: "link-not-opened", cause: link.problem }) };
}
