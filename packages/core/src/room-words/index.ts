export { ENGLISH, loadWords, RoomWords } from "./room-words.ts";
