import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/**
 * Copies the fonts and their licences into a build, under the names that `src/installed-fonts.ts` reads.
 * @param {string} folder
 */
export function copyFonts(folder) {
  const { resolve } = createRequire(import.meta.url);
  const copy = (owner, file, name) => cpSync(join(resolve(`${owner}/package.json`), "..", file), join(folder, name));
  copy("@expo-google-fonts/noto-sans", "700Bold/NotoSans_700Bold.ttf", "NotoSans-Bold.ttf");
  copy("@expo-google-fonts/noto-sans", "LICENSE_FONT", "OFL.txt");
  copy("twemoji-colr-font", "twemoji.woff2", "Twemoji.woff2");
  copy("twemoji-colr-font", "LICENSE", "Twemoji-LICENSE.txt");
}
