export { personName } from "../i18n/names.js";
