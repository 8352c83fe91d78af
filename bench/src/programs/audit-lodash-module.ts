export { default } from "lodash/shuffle.js";
