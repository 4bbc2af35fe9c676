// Reads a link's parameter, whatever a chat or mail program has done to the link on its way.

/**
 * Undoes repeated percent-encoding, `&amp;`, a second `?`, line breaks and invisible characters.
 * A word stuck to the end is left in: each kind of value says itself where it ends.
 * @param {URLSearchParams} query
 * @param {string} name
 */
export function linkParameter(query, name) {
  const plain = Array.from(query, (pair) => pair.join("="))
    .join("&")
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/[\s\p{Cf}]/gu, "");
  return new RegExp(`(?:^|[&?;])${name}=([^&?]*)`).exec(plain)?.[1];
}
