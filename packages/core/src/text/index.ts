export { type Chunks, decodeStream } from "./decode-stream.ts";
export { decodeUnicode } from "./decode-unicode.ts";
