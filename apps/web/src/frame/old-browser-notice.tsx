import type { ReactElement } from "react";

const NOTICE =
  '<p role="alert" style="padding:1em;background:#ffcd45;color:#17231f">This browser is too old for Fairdraw, ' +
  "which needs Safari or iOS 16.4, Chrome or Edge 111, or Firefox 121. Update it, or use another device. " +
  "To play bingo, ask your host for a paper card.</p>";

// `isWellFormed` came with those versions of Safari and Chrome, and `:has` with that of Firefox.
const SCRIPT = `if (!("".isWellFormed && window.CSS && CSS.supports("selector(:has(a))")))
document.body.insertAdjacentHTML("afterbegin", ${JSON.stringify(NOTICE)})`;

/** Tells a browser that cannot run the site so. It is inline and in old syntax, since the bundles may not even parse. */
export function OldBrowserNotice(): ReactElement {
  return <script>{SCRIPT}</script>;
}
