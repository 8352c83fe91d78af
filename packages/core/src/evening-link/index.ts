export { eveningFragment, eveningLink, hasEvening, parseEveningLink } from "./evening-link.ts";
