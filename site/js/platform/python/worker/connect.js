// Turns the installed game into a function from a request to its reply.

const IMPORT_GAME = `
import gc
from pife_core.api import handle

# tools/wasm/sitecustomize.py turned collection off. Freezing spares it all that has been loaded since.
gc.freeze()
gc.enable()
lambda request: handle(request).encode()
`;

/**
 * Replies cross as bytes. Pyodide would build a string one character at a time, leaving much garbage behind.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {(request: string) => string}
 */
export function connect(pyodide) {
  const answer = pyodide.runPython(IMPORT_GAME);
  const decoder = new TextDecoder();
  return (request) => {
    const reply = answer(request);
    const buffer = reply.getBuffer();
    try {
      return decoder.decode(buffer.data);
    } finally {
      buffer.release();
      reply.destroy();
    }
  };
}
