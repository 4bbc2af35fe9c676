// Prints hints as the page's own templates word them: JSON in, and for each language a list of HTML texts out.
import { readFileSync } from "node:fs";
import { adviceBody } from "../../site/js/components/advice.js";
import { speak } from "../node/support.js";

/** A template as HTML, in which a card is its name in brackets. */
function flatten(value) {
  if (Array.isArray(value)) return value.map(flatten).join("");
  if (typeof value === "symbol" || typeof value === "function") return "";
  if (!value?.strings) return String(value);
  const { strings, values } = value;
  if (strings[0].includes('class="chip ')) return `[${flatten(values[2])}${values[0]}]`;
  const quoted = (at) => (strings[at].endsWith("=") ? `"${flatten(values[at])}"` : flatten(values[at]));
  return strings.map((text, at) => text + (at < values.length ? quoted(at) : "")).join("");
}

const hints = JSON.parse(readFileSync(0, "utf8"));
const inLanguage = (language) => {
  speak(language);
  return [language, hints.map(({ advice, view, picked }) => flatten(adviceBody(advice, view, picked, null)))];
};
console.log(JSON.stringify(Object.fromEntries(["en", "pt-BR"].map(inLanguage))));
