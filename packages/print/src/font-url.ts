/** Where the font is: Noto Sans Bold, under the SIL Open Font License. The site's bundler ships what this names. */
export const FONT_URL: URL = new URL(
  "../node_modules/@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf",
  import.meta.url,
);

/** Where the emoji are: Twemoji's drawings, under CC BY 4.0, as a font of coloured layers. */
export const EMOJI_URL: URL = new URL("../node_modules/twemoji-colr-font/twemoji.woff2", import.meta.url);
