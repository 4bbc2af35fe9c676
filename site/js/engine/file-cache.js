// The cache that the worker and the service worker share, so that neither fetches what the other has.

/** @typedef {{path: string, size: number, sha256: string}} SiteFile A file of the release, as built. */

/**
 * Sites on GitHub Pages share an origin, so the cache is named for this one's path.
 * @param {URL} root
 */
export function openCache(root) {
  return caches.open(`pife:${root.pathname}`);
}

/** @param {BufferSource} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Whether these are the bytes that were built. Plain HTTP has no hashing (and no cache): size must do there.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {SiteFile} file
 */
export async function isIntact(bytes, file) {
  return bytes.length === file.size && (!crypto.subtle || (await sha256(bytes)) === file.sha256);
}

/**
 * A response fit to keep: the checked bytes, without the transfer's encoding or redirects.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {Response} original
 */
export function keepable(bytes, original) {
  const type = original.headers.get("Content-Type");
  return new Response(bytes, { headers: type ? { "Content-Type": type } : {} });
}
