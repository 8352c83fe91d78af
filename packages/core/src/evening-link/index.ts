export { EVENING_PAGE, eveningFragment, eveningLink, hasEvening, parseEveningLink } from "./evening-link.ts";
