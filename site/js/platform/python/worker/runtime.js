// Starts Pyodide from files that are already on their way.

import "./ipad-guard.js"; // before Pyodide
import { loadPyodide } from "pyodide";
import { isSnapshotMaker } from "./snapshot.js";

/** @import { Lockfile } from "pyodide" */

/**
 * Pyodide's loader fetches its own files, one after another and without progress, and waits for ever if its
 * WebAssembly fails. It has no hook for either, so this worker's `fetch` and `instantiateStreaming` answer it.
 * @param {object} parts
 * @param {Promise<Uint8Array<ArrayBuffer>>} parts.script
 * @param {Promise<WebAssembly.Module>} parts.module
 * @param {Promise<Uint8Array<ArrayBuffer>>} parts.library
 * @param {Promise<Uint8Array | undefined>} parts.snapshot
 * @param {Lockfile} lockFileContents
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startRuntime({ script, module, library, snapshot }, lockFileContents) {
  // Importing it from a blob would wait on the browser's own process, which is busiest just now.
  new Function(new TextDecoder().decode(await script))();

  const indexURL = new URL("supplied/", location.href).href;
  const stdLibURL = `${indexURL}library`;
  const realFetch = self.fetch;
  const memory = { _makeSnapshot: isSnapshotMaker, _loadSnapshot: await snapshot };

  return new Promise((resolve, reject) => {
    // Pyodide would go on without its library and crash, which would hide the cause.
    /** @type {Promise<Uint8Array<ArrayBuffer>>} */
    const libraryOrNever = new Promise((arrive) => library.then(arrive, reject));
    self.fetch = async (url, options) => {
      if (!String(url).startsWith(indexURL)) return realFetch(url, options);
      return new Response(String(url) === stdLibURL ? await libraryOrNever : null);
    };
    WebAssembly.instantiateStreaming = async (_, imports) => {
      try {
        return { module: await module, instance: await WebAssembly.instantiate(await module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
    loadPyodide({ indexURL, stdLibURL, packageBaseUrl: indexURL, lockFileContents, ...memory }).then(
      resolve,
      reject,
    );
  });
}
