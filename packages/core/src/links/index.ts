export { LINK_VERSION, makeFragment, parseGameLink, parseLink } from "./link.ts";
export { LONGEST_PACKED, packJson, unpackJson } from "./packed-json.ts";
