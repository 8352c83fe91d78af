import { checkImageFile, InputError } from "@fairdraw/core/base";
import { quote } from "@fairdraw/core/words";

/** In pixels. It gives 250 dots to the inch on the largest square that a card has. */
const LONGEST_SIDE = 600;
const JPEG_QUALITY = 0.82;

/** An image that has loaded knows its size, though its pixels are not decoded until it is drawn. */
function load(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: address });
  });
}

function drawSmall(image: HTMLImageElement, isDrawing: boolean): string {
  const sides = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(LONGEST_SIDE / Math.max(...sides), isDrawing ? Number.POSITIVE_INFINITY : 1);
  const [width, height] = sides.map((side) => Math.ceil(side * scale - 0.001));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const [png, jpeg] = [canvas.toDataURL("image/png"), canvas.toDataURL("image/jpeg", JPEG_QUALITY)];
  return png.length <= jpeg.length ? png : jpeg;
}

/**
 * An image file as a `data:` address: upright, scaled down, and on white, so that it reads on paper and on a dark screen.
 * @throws `InputError`, naming the file, if it is past a limit or cannot be read.
 */
export async function scalePicture(file: File): Promise<string> {
  checkImageFile(file.name, file.size);
  const address = URL.createObjectURL(file);
  try {
    const image = await load(address);
    checkImageFile(file.name, file.size, image.naturalWidth * image.naturalHeight);
    // It refuses an image that is broken after its first bytes, which would be drawn as a blank.
    await image.decode();
    return drawSmall(image, file.type === "image/svg+xml");
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${quote(file.name)} cannot be read as a picture. Save it as JPEG or PNG.`);
  } finally {
    URL.revokeObjectURL(address);
  }
}
