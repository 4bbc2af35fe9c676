// Words. The build puts every language's strings and reading sections into the page.

/** @typedef {Record<string, string | Record<string, string>>} Strings */

/** @type {Record<string, Strings>} */
const locales = JSON.parse(document.getElementById("strings")?.textContent ?? "{}");
const root = document.documentElement;
const pageLanguage = root.lang;
let plurals = new Intl.PluralRules(pageLanguage);

export const languages = Object.keys(locales);
export const language = () => root.lang;
/** @param {string} code */
export const languageName = (code) => String(locales[code]?.language);

/** The language of ours that a tag such as `pt` or `en-GB` asks for. @param {string} tag */
export function matchLanguage(tag) {
  const wanted = tag.toLowerCase();
  const family = wanted.split(/[-_]/)[0];
  return (
    languages.find((code) => code.toLowerCase() === wanted) ??
    languages.find((code) => code.split("-")[0] === family)
  );
}

/** A language's own page asks for that language. The front page follows the browser. */
export function preferredLanguage() {
  if (location.pathname.endsWith(`/${pageLanguage}.html`)) return pageLanguage;
  return navigator.languages.map(matchLanguage).find(Boolean) ?? pageLanguage;
}

/** @param {string} code */
export function setLanguage(code) {
  if (code === root.lang) return;
  for (const part of document.querySelectorAll("[data-part]")) {
    const stored = document.querySelector(
      `template[data-for="${part.getAttribute("data-part")}"][lang="${code}"]`,
    );
    if (!(stored instanceof HTMLTemplateElement)) continue;
    const shown = [...part.childNodes];
    part.replaceChildren(...stored.content.childNodes);
    stored.content.replaceChildren(...shown);
    stored.lang = root.lang;
  }
  root.lang = code;
  plurals = new Intl.PluralRules(code);
  document.title = t("page.title");
}

/**
 * A string in pieces, with each `{name}` replaced by its value, which may be a template.
 * `count` chooses among plural forms.
 * @param {string} key @param {Record<string, unknown>} values @returns {unknown[]}
 */
export function rich(key, values = {}) {
  const entry = locales[root.lang]?.[key];
  if (entry === undefined) {
    console.error(`Missing string: ${key}`);
    return [key];
  }
  // The standard files zero under "one" for Portuguese, but players say "0 vidas".
  const form = values.count === 0 ? "other" : plurals.select(Number(values.count));
  const text = typeof entry === "string" ? entry : (entry[form] ?? entry.other ?? "");
  return text.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? values[piece] : piece));
}

/** @param {string} key @param {Record<string, string | number>} values */
export const t = (key, values = {}) => rich(key, values).join("");

/** @param {number} value @param {Intl.NumberFormatOptions} options */
export const number = (value, options = { maximumFractionDigits: 1 }) =>
  value.toLocaleString(root.lang, options);

/** @param {number} share */
export const percent = (share) => number(share, { style: "percent" });
