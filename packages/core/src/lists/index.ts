export { notesOnList } from "./notes.ts";
export { offerFor } from "./offers.ts";
export { withoutExtension } from "./playlist.ts";
export { checkListFileSize, readListFile } from "./read-file.ts";
export { READY_MADE, type ReadyMade, readyMadeDraft, readyMadeList } from "./ready-made/index.ts";
export { listFile } from "./saved-list.ts";
export { byTrackOrder, isSongName, nameSongs, type SongFile } from "./songs.ts";
