// JSON, deflated and written as text, because NIP-44 encrypts only text.

import { fromBase64, toBase64 } from "./base64.js";

/** Several times the largest message of a real table. A few kilobytes can inflate to many megabytes. */
export const MOST_INFLATED_BYTES = 512 * 1024;

/** @param {unknown} value */
export async function pack(value) {
  const deflated = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64(new Uint8Array(await new Response(deflated).arrayBuffer()));
}

/**
 * Rejects what is malformed, and stops inflating at the limit.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export async function unpack(text) {
  const inflated = new Blob([fromBase64(text)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = inflated.getReader();
  const decoder = new TextDecoder();
  let json = "";
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MOST_INFLATED_BYTES) {
      await reader.cancel();
      throw new RangeError("too large once inflated");
    }
    json += decoder.decode(chunk.value, { stream: true });
  }
  return JSON.parse(json);
}
