// The page's first script uses this too, so it keeps to what the build can turn into ES5.

/**
 * The one of `codes` that a tag such as `pt` or `en-GB` asks for.
 * @param {string[]} codes
 * @param {string} tag
 * @returns {string | undefined}
 */
export function closestLanguage(codes, tag) {
  var lower = tag.toLowerCase();
  var family = lower.split(/[-_]/)[0];
  return (
    codes.filter((code) => code.toLowerCase() === lower)[0] ||
    codes.filter((code) => code.split("-")[0] === family)[0]
  );
}

/**
 * A language's own page asks for that language. The front page follows the browser, and so does an invitation,
 * which names the host's page only for the sake of its preview.
 * @param {string[]} codes
 * @param {string} pageLanguage
 */
export function defaultLanguage(codes, pageLanguage) {
  var isOwnPage = location.pathname.split("/").pop() === `${pageLanguage}.html`;
  if (isOwnPage && location.hash.indexOf("#join") !== 0) return pageLanguage;
  var tags = navigator.languages || [navigator.language];
  return tags.map((tag) => closestLanguage(codes, tag)).filter(Boolean)[0] || pageLanguage;
}
