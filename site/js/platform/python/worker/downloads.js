// Gets the worker its files: from the cache if they are there, otherwise from the network and into the cache.

import { isIntact, keepable, readIntact } from "../file-cache.js";
import { WorkerFault } from "../worker-messages.js";
import { briefing } from "./briefing.js";

/** @import { SiteFile } from "../file-cache.js" */

export class Downloads {
  #root;
  #cache;
  #onBytes;
  /** @type {Promise<unknown>[]} */
  #writes = [];

  /**
   * @param {URL} root
   * @param {Cache | undefined} cache
   * @param {(count: number) => void} onBytes told of each piece as it arrives
   */
  constructor(root, cache, onBytes) {
    this.#root = root;
    this.#cache = cache;
    this.#onBytes = onBytes;
  }

  /**
   * @param {SiteFile} file
   * @param {Promise<unknown>} [due] the network is asked only once this resolves
   */
  async bytes(file, due) {
    const cached = await this.#cached(file);
    if (cached) return new Uint8Array(await cached.arrayBuffer());
    await due;
    return this.#receive(file, this.#request(file));
  }

  /**
   * Compiles WebAssembly while it arrives.
   * @param {SiteFile} file
   * @returns {Promise<{module: Promise<WebAssembly.Module>}>} settles when the last byte is here
   */
  async compile(file) {
    const cached = await this.#cached(file);
    if (cached && briefing.kind === "behind-service-worker") {
      // Only for a fetched response does a browser keep the machine code between visits. Should that copy be
      // damaged and yet compile, the next worker is "after-a-fault" and uses ours.
      const fetched = fetch(this.#url(file), { cache: "only-if-cached", mode: "same-origin" });
      return { module: fetched.then(compileStream).catch(() => compileStream(cached)) };
    }
    if (cached) return { module: compileStream(cached) };
    const response = await this.#request(file);
    const copy = response.clone();
    const module = compileStream(response);
    // A download that breaks is reported as that, by the line below.
    module.catch(() => {});
    await this.#receive(file, copy);
    return { module };
  }

  /** Resolves when what was downloaded is in the cache, or storage has refused it. */
  async stored() {
    await Promise.allSettled(this.#writes);
  }

  /**
   * Drops damaged copies, so that the next start fetches them again. Too slow to do on every start.
   * @param {SiteFile[]} files
   */
  async evictDamaged(files) {
    for (const file of files) {
      const cached = await this.#cache?.match(this.#url(file));
      const bytes = await cached?.arrayBuffer().catch(() => new ArrayBuffer(0));
      if (bytes && !(await isIntact(new Uint8Array(bytes), file))) await this.#cache?.delete(this.#url(file));
    }
  }

  /** @param {SiteFile} file */
  #url(file) {
    return new URL(file.path, this.#root);
  }

  /** @param {SiteFile} file */
  async #cached(file) {
    const response = await this.#cache?.match(this.#url(file)).catch(() => undefined);
    if (response) this.#onBytes(file.size);
    return response;
  }

  /** @param {SiteFile} file */
  async #request(file) {
    // The server would call the browser's damaged copy up to date, so a retry must not ask about it.
    const cache = briefing.kind === "after-a-fault" ? "reload" : "no-cache";
    // The page's own small files go first, so that there is something to do while these arrive.
    const response = await fetch(this.#url(file), { cache, priority: "low" }).catch(() => undefined);
    if (!response?.ok) throw missing(file);
    return response;
  }

  /**
   * @param {SiteFile} file
   * @param {Response | Promise<Response>} pending
   */
  async #receive(file, pending) {
    const response = await pending;
    const bytes = await readIntact(response, file, this.#onBytes);
    if (!bytes) throw missing(file);
    if (this.#cache) {
      this.#writes.push(this.#cache.put(this.#url(file), keepable(bytes, response)).catch(() => {}));
    }
    return bytes;
  }
}

/** @param {SiteFile} file */
export function fileName(file) {
  return file.path.slice(file.path.lastIndexOf("/") + 1);
}

/** @param {SiteFile} file */
function missing(file) {
  return new WorkerFault("missing-file", fileName(file));
}

/**
 * Streaming insists on the right media type, which not every static server knows.
 * @param {Response} response
 */
function compileStream(response) {
  const type = "application/wasm";
  const isLabelled = response.headers.get("Content-Type") === type;
  return WebAssembly.compileStreaming(
    isLabelled ? response : new Response(response.body, { headers: { "Content-Type": type } }),
  );
}
