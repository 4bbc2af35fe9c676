// Some chat programs and link shorteners escape the `#` of a link, which moves its fragment into the path or the
// query. boot.js, the service worker and the 404 page each put it back. Like boot.js, this must turn into ES5.

var ESCAPED_MARK = /%(?:25)*23(join|round)(?:=|%(?:25)*3D)/i;

/**
 * The address as it was sent, or an empty string if it needs no repair.
 * @param {string} address
 */
export function repairedAddress(address) {
  var beforeFragment = address.replace(/#.*/, "");
  if (!ESCAPED_MARK.test(beforeFragment)) return "";
  // The same program may have added a query of its own, such as `?fbclid=…`.
  return beforeFragment.replace(ESCAPED_MARK, "#$1=").replace(/(#[^?&]*).*/, "$1");
}
