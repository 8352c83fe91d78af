import type { DeviceFonts } from "@fairdraw/print/render";

const SIZE = 100;
/** No font has this one, so it is drawn as the box for a missing character. */
const NO_CHARACTER = "\u{10fffd}";

/** The fonts in which this browser would set bold `sans-serif` text. */
export function deviceFonts(): DeviceFonts | undefined {
  const context = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  const lookOf = (character: string): string => {
    context.font = "bold 20px sans-serif";
    context.clearRect(0, 0, 32, 32);
    context.fillText(character, 4, 24);
    return context.getImageData(0, 0, 32, 32).data.join();
  };
  const known = new Map<string, boolean>();
  const box = lookOf(NO_CHARACTER);
  return {
    has(character) {
      const has = known.get(character) ?? lookOf(character) !== box;
      known.set(character, has);
      return has;
    },
    width(text) {
      context.font = `bold ${SIZE}px sans-serif`;
      return context.measureText(text).width / SIZE;
    },
  };
}
