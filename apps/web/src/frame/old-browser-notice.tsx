import type { ReactElement } from "react";
import { inEveryLanguage } from "@/language/every-language.tsx";

const OPENING = '<p role="alert" style="padding:1em;background:#ffcd45;color:#17231f" lang="';

/** Tells a browser that cannot run the site so. It is inline and in old syntax, since the bundles may not even parse. */
export async function OldBrowserNotice(): Promise<ReactElement> {
  const texts = Object.fromEntries(await inEveryLanguage("old-browser"));
  // `isWellFormed` came with the versions of Safari and Chrome that it names, and `:has` with that of Firefox.
  const script = `if (!("".isWellFormed && window.CSS && CSS.supports("selector(:has(a))"))) (function (texts) {
var own = navigator.language.slice(0, 2), linked = (/[#&]lang=(..)/.exec(location.hash) || [])[1];
var language = texts[own] ? own : texts[linked] ? linked : "en";
document.body.insertAdjacentHTML("afterbegin", '${OPENING}' + language + '">' + texts[language] + "</p>");
})(${JSON.stringify(texts)})`;
  return <script>{script}</script>;
}
