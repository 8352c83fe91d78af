import { attempt, checkPictures } from "@fairdraw/core/base";
import type { CaptionedPicture } from "@fairdraw/core/bingo/evening";
import { withoutExtension } from "@fairdraw/core/lists";
import { countOf, quote } from "@fairdraw/core/words";
import { refusalOf } from "@/browser/files.ts";
import { scalePicture } from "@/browser/scale-picture.ts";

/** What came of some image files. */
export interface ReadPictures {
  pictures: CaptionedPicture[];
  /** A sentence for each file that was left out. */
  problems: string[];
}

/** A name that no picture has yet: `cat`, or else `cat 2`. */
function freeCaption(name: string, pictures: readonly CaptionedPicture[]): string {
  const taken = new Set(pictures.map(({ caption }) => caption));
  let caption = name;
  for (let copy = 2; taken.has(caption); copy++) caption = `${name} ${copy}`;
  return caption;
}

/**
 * Scales image files down, one at a time, since each may take 200 MB once it is decoded.
 * @param held The pictures that the list has already.
 * @param logo It shares their limit.
 * @param goesOn Is told how many are done, and may stop the rest.
 */
export async function readPictures(
  files: readonly File[],
  held: readonly CaptionedPicture[],
  logo: string | undefined,
  goesOn: (done: number) => boolean,
): Promise<ReadPictures> {
  const [all, problems]: [CaptionedPicture[], string[]] = [[...held], []];
  for (const [done, file] of files.entries()) {
    if (!goesOn(done)) break;
    const picture = await scalePicture(file).catch((error) => void problems.push(refusalOf(error)));
    if (!picture) continue;
    const twin = all.find((it) => it.picture === picture);
    const room = attempt(() => checkPictures([...all.map((it) => it.picture), picture, logo ?? []].flat(), "list"));
    if (twin) problems.push(`${quote(file.name)} is in the list already, as ${quote(twin.caption)}.`);
    else if (room.ok) all.push({ caption: freeCaption(withoutExtension(file.name), all), picture });
    else {
      const later = files.length - done - 1;
      const others = later > 0 ? ` or the ${countOf(later, "file")} after it` : "";
      problems.push(`There is no room for ${quote(file.name)}${others}. ${room.error.message}`);
      break;
    }
  }
  return { pictures: all.slice(held.length), problems };
}
