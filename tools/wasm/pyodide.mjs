// Starts the same Pyodide that the site ships, under Node.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

/**
 * @param {string} [library] a standard library's zip, in place of the stock one
 * @param {Record<string, string>} [mounts] directories of this machine, by where Python sees them
 */
export async function startPyodide(library, mounts = {}) {
  const lock = JSON.parse(
    readFileSync(fileURLToPath(import.meta.resolve("pyodide/pyodide-lock.json")), "utf8"),
  );
  const pyodide = await loadPyodide({
    stdLibURL: library,
    lockFileContents: { info: lock.info, packages: {} },
    env: {
      PYTHONHASHSEED: "0", // it reaches the bytecode, which must not vary
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONNODEBUGRANGES: "1", // column numbers are a fifth of the bytecode, and no use without the source
    },
  });
  for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
  return pyodide;
}

/**
 * Runs one of the Python files in this directory, and returns a way to look up what it defines.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} name
 * @returns {(name: string) => (...args: unknown[]) => any}
 */
export function loadScript(pyodide, name) {
  const globals = pyodide.toPy({ __name__: name });
  pyodide.runPython(readFileSync(new URL(`${name}.py`, import.meta.url), "utf8"), {
    globals,
    filename: name,
  });
  return (defined) => globals.get(defined);
}

/**
 * Runs a script's work. Left to itself, Node reports an error by printing Pyodide's whole minified source.
 * @param {(...args: string[]) => Promise<void>} work given the command line's arguments
 */
export function runScript(work) {
  work(...process.argv.slice(2)).catch((error) => {
    console.error(error.message ?? error);
    process.exit(1);
  });
}
