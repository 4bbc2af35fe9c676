/**
 * The document in some pasted text. Chat programs and editors put words around it, wrap its lines and curl its
 * quotes. What Python writes is one line of ASCII, so none of that can be its own.
 * @param {string} text
 */
export function documentIn(text) {
  const [start, end] = [text.indexOf("{"), text.lastIndexOf("}")];
  return text
    .slice(Math.max(start, 0), end > start ? end + 1 : undefined)
    .replace(/[“”„]/g, '"')
    .replace(/\u00a0/g, " ")
    .replace(/[\r\n\p{Format}]/gu, "");
}
