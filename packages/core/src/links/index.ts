export { LINK_VERSION, makeFragment, parseGameLink, parseLink } from "./link.ts";
