// The cache that the worker and the service worker share, so that neither fetches what the other has.

/**
 * A file of the release. Of a ".gz", the size, the hash and the cached copy are those of what it holds.
 * @typedef {{path: string, size: number, sha256: string}} SiteFile
 */

const GZIP_FIRST_BYTE = 0x1f;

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
 * A response's bytes as they arrive, unpacked if the file is a ".gz". Some hosts label those with
 * Content-Encoding, and then the browser has unpacked them already, so only the bytes themselves can tell.
 * @param {Response} response
 * @param {SiteFile} file
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function contentOf(response, file) {
  const body = response.body ?? new Blob().stream();
  if (!file.path.endsWith(".gz")) return body;
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // a download that breaks is reported through `whole`
  return value?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/**
 * Reads a download. Resolves with nothing if it breaks off or is not the file that was built.
 * @param {Response} response
 * @param {SiteFile} file
 * @param {(count: number) => void} [onBytes] told of each piece as it arrives
 */
export async function readIntact(response, file, onBytes) {
  const bytes = new Uint8Array(file.size);
  let length = 0;
  try {
    const reader = (await contentOf(response, file)).getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, length); // throws if the body is too long
      length += piece.value.length;
      onBytes?.(piece.value.length);
    }
  } catch {
    return undefined;
  }
  return (await isIntact(bytes.subarray(0, length), file)) ? bytes : undefined;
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
