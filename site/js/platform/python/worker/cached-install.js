// Keeps the files that micropip installed, so that later visits to the same version need not load it.

import { sha256 } from "../file-cache.js";

/** @import { InstalledFile } from "./install.js" */

/**
 * One cache entry: the files end to end after a line of JSON that lists them, with a checksum over it all.
 * @param {Cache} cache
 * @param {URL} key
 * @param {InstalledFile[]} files
 */
export async function keepInstall(cache, key, files) {
  const listing = JSON.stringify(files.map(({ path, bytes }) => [path, bytes.length]));
  const body = await new Blob([`${listing}\n`, ...files.map(({ bytes }) => bytes)]).arrayBuffer();
  await cache.put(key, new Response(body, { headers: { "X-Sha256": await sha256(body) } }));
}

/**
 * @param {Cache} cache
 * @param {URL} key
 * @returns {Promise<InstalledFile[] | undefined>} nothing if the files are missing or damaged
 */
export async function recallInstall(cache, key) {
  const response = await cache.match(key);
  if (!response) return undefined;
  const body = new Uint8Array(await response.arrayBuffer());
  if ((await sha256(body)) !== response.headers.get("X-Sha256")) return undefined;
  let offset = body.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const listing = JSON.parse(new TextDecoder().decode(body.subarray(0, offset)));
  return listing.map(([path, size]) => {
    offset += size;
    return { path, bytes: body.subarray(offset - size, offset) };
  });
}
