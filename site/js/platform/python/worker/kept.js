// Keeps what a start has made for later visits to the same version, under a checksum.

import { sha256 } from "../file-cache.js";

/** @import { InstalledFile } from "./install.js" */

/**
 * @param {Cache} cache
 * @param {URL} key
 * @param {BufferSource} bytes
 */
export async function keep(cache, key, bytes) {
  await cache.put(key, new Response(bytes, { headers: { "X-Sha256": await sha256(bytes) } }));
}

/**
 * @param {Cache | undefined} cache
 * @param {URL} key
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} nothing if it is missing or damaged
 */
export async function recall(cache, key) {
  const response = await cache?.match(key).catch(() => undefined);
  const body = await response?.arrayBuffer().catch(() => undefined);
  return body && (await sha256(body)) === response?.headers.get("X-Sha256")
    ? new Uint8Array(body)
    : undefined;
}

/**
 * The files that micropip installed, end to end after a line of JSON that lists them.
 * @param {Cache} cache
 * @param {URL} key
 * @param {InstalledFile[]} files
 */
export async function keepInstall(cache, key, files) {
  const listing = JSON.stringify(files.map(({ path, bytes }) => [path, bytes.length]));
  const body = await new Blob([`${listing}\n`, ...files.map(({ bytes }) => bytes)]).arrayBuffer();
  await keep(cache, key, body);
}

/**
 * @param {Cache | undefined} cache
 * @param {URL} key
 * @returns {Promise<InstalledFile[] | undefined>}
 */
export async function recallInstall(cache, key) {
  const body = await recall(cache, key);
  if (!body) return undefined;
  let offset = body.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const listing = JSON.parse(new TextDecoder().decode(body.subarray(0, offset)));
  return listing.map(([path, size]) => {
    offset += size;
    return { path, bytes: body.subarray(offset - size, offset) };
  });
}
