/** Has the browser save a file. */
export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  // Safari reads the file only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
