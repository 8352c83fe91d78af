export { isOwnMachine, parseSiteAddress } from "./site-address.ts";
