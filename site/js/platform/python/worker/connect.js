// Turns the installed game into a function from a request to its reply.

/**
 * Replies cross as bytes. Pyodide would build a string one character at a time, leaving much garbage behind.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {(request: string) => string}
 */
export function connect(pyodide) {
  const answer = pyodide.pyimport("sitecustomize").connect();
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
