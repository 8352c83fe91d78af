import { saveFile } from "@/browser/save-file.ts";
import type { BrowserSheets, Printout } from "./jobs.ts";
import styles from "./print.module.css";

/** The sheets stay in the page until something else is made, since a phone's browser draws them after `print` returns. */
async function printInBrowser({ html, title, language }: BrowserSheets): Promise<void> {
  const sheets = document.createElement("div");
  sheets.className = styles.sheets;
  sheets.innerHTML = html;
  const images = [...sheets.querySelectorAll("image")].map(
    (image) => new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle })),
  );
  document.body.append(sheets);
  await Promise.all(images);
  // A PDF that the browser saves takes its title and its language from the page.
  const [root, ownTitle] = [document.documentElement, document.title];
  const ownLanguage = root.lang;
  [document.title, root.lang] = [title, language];
  function restore(): void {
    [document.title, root.lang] = [ownTitle, ownLanguage];
  }
  window.addEventListener("afterprint", restore, { once: true });
  window.print();
}

/**
 * Puts what was made in the host's hands: as a file, or in the browser's own dialog for printing.
 * @returns What to tell the host.
 */
export async function deliver({ file, sheets }: Printout, name: string): Promise<string> {
  document.querySelector(`.${styles.sheets}`)?.remove();
  if (file) {
    saveFile(file, name);
    return `Downloaded ${name}.`;
  }
  await printInBrowser(sheets);
  return "The pages went to the browser’s print dialog. If you closed that too soon, choose Print in the browser’s menu.";
}
