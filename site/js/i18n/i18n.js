// Looks up the strings of the language in use. services/language.js fetches them.

/** @typedef {Record<string, string | Record<string, string>>} Strings */

let code = "en";
/** @type {Strings} */
let strings = {};
let plurals = new Intl.PluralRules(code);

export const language = () => code;
export const hasStrings = () => "language" in strings;

/**
 * @param {string} languageCode
 * @param {Strings} itsStrings
 */
export function useStrings(languageCode, itsStrings) {
  code = languageCode;
  strings = itsStrings;
  plurals = new Intl.PluralRules(code);
}

/**
 * A string in pieces, with each `{name}` replaced by its value, which may be a template.
 * `count` chooses among plural forms.
 * @param {string} key
 * @param {Record<string, unknown>} values
 * @returns {unknown[]}
 */
export function rich(key, values = {}) {
  const entry = strings[key];
  if (entry === undefined) {
    console.error(`Missing string: ${key}`);
    return [key];
  }
  // The standard files zero under "one" for Portuguese, but players say "0 vidas".
  const form = values.count === 0 ? "other" : plurals.select(Number(values.count));
  const text = typeof entry === "string" ? entry : (entry[form] ?? entry.other ?? "");
  return text.split(/\{(\w+)\}/).flatMap((piece, at) => (at % 2 ? values[piece] : piece));
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export const t = (key, values = {}) => rich(key, values).join("");

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options
 */
export const number = (value, options = { maximumFractionDigits: 1 }) => value.toLocaleString(code, options);

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(code).format(items);

/** @param {number} share */
export const percent = (share) => number(share, { style: "percent" });
