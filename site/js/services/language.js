// Only the reader's language is fetched. The page's own text is replaced if it was written in another.
import { t, useStrings } from "../i18n/i18n.js";
import { closestLanguage, defaultLanguage } from "../i18n/match-language.js";

/** @typedef {{strings: import("../i18n/i18n.js").Strings, parts: Record<string, string>, manifest: string}} Pack `parts` is the page's own text, as HTML. */

/** @type {Record<string, string>} By language tag. */
const names = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");
const root = document.documentElement;
const pageLanguage = root.lang;
let wanted = pageLanguage;
/** What the page's own text is in. A translator changes `root.lang`. */
let written = pageLanguage;

export const languages = Object.keys(names);
/** @param {string} code */
export const languageName = (code) => String(names[code]);

/** @param {string} tag */
export const matchLanguage = (tag) => closestLanguage(languages, tag);

export const preferredLanguage = () => defaultLanguage(languages, pageLanguage);

/** The address to share: that of the page in the language in use, which is the one that a preview is made from. */
export function siteAddress() {
  const page = document.querySelector(`a[hreflang="${written}"]`)?.getAttribute("href") ?? "";
  return new URL(`./${page}`, location.href).href.replace(/index\.html$/, "");
}

let wantsLaterStrings = false;

/**
 * @param {string} code
 * @returns {Promise<Pack>}
 */
async function fetchPack(code) {
  const [pack, later] = await Promise.all([
    import(`./language-${code}.js`),
    wantsLaterStrings && import(`./later-${code}.js`),
  ]);
  return { ...pack.default, strings: { ...pack.default.strings, ...later.default } };
}

/** From now on, the language in use has all of its strings. */
export function addLaterStrings() {
  wantsLaterStrings = true;
  return setLanguage(wanted);
}

/**
 * It rejects if the language cannot be fetched.
 * @param {string} code
 */
export async function setLanguage(code) {
  wanted = code;
  const pack = await fetchPack(code);
  if (code !== wanted) return;
  useStrings(code, pack.strings);
  if (code === written) return;
  for (const part of document.querySelectorAll("[data-part]"))
    part.innerHTML = pack.parts[part.getAttribute("data-part") ?? ""] ?? "";
  root.lang = written = code;
  document.title = t("page.title");
  document.querySelector("link[rel=manifest]")?.setAttribute("href", pack.manifest);
}
