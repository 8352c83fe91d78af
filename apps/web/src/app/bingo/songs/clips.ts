/** Which part of each song is played, in seconds. */
export interface ClipChoice {
  clipFrom: number;
  clipSeconds: number;
}

/** Why a clip was not heard: the browser waits for a tap, or cannot play the file. */
export type ClipFailure = "needs-a-tap" | "unplayable";

/** Points a player at a file, and gives the way to let go of both. */
function load(audio: HTMLAudioElement, file: File): () => void {
  const address = URL.createObjectURL(file);
  audio.src = address;
  return () => {
    Object.assign(audio, { onloadedmetadata: null, ontimeupdate: null, onerror: null });
    // With no source left, not even a keyboard's play key can start it again.
    audio.removeAttribute("src");
    audio.load();
    URL.revokeObjectURL(address);
  };
}

/** Whether this browser can open a file as sound. */
export function canPlay(file: File): Promise<boolean> {
  const audio = Object.assign(new Audio(), { preload: "metadata" });
  const unload = load(audio, file);
  return new Promise<boolean>((resolve) => {
    audio.onloadedmetadata = (): void => resolve(true);
    audio.onerror = (): void => resolve(false);
  }).finally(unload);
}

/**
 * Plays part of a file. In a song that is too short for it, the clip starts earlier.
 * @param audio The same player every time, since Safari lets only one that was once started by a tap play without.
 * @returns The way to let go of the file, which also stops the sound.
 */
export function playClip(
  audio: HTMLAudioElement,
  file: File,
  { clipFrom, clipSeconds }: ClipChoice,
  onEnd: (failure?: ClipFailure) => void,
): () => void {
  const unload = load(audio, file);
  audio.onloadedmetadata = (): void => {
    const start = Math.max(0, Math.min(clipFrom, audio.duration - clipSeconds));
    audio.currentTime = start;
    audio.ontimeupdate = (): void => {
      if (audio.currentTime >= start + clipSeconds) audio.pause();
      if (audio.paused || audio.ended) onEnd();
    };
  };
  audio.onerror = (): void => onEnd("unplayable");
  audio.play().catch(({ name }: DOMException) => name === "NotAllowedError" && onEnd("needs-a-tap"));
  return unload;
}
