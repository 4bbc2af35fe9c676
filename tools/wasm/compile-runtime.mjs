// Compiles the whole standard library and micropip to bytecode.
// Usage: node compile-runtime.mjs MICROPIP_WHEEL OUTPUT_DIRECTORY

import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { loadScript, runScript, startPyodide } from "./pyodide.mjs";

runScript(async (micropip, out) => {
  const stock = dirname(fileURLToPath(import.meta.resolve("pyodide")));
  const pyodide = await startPyodide(undefined, { "/stock": stock, "/in": dirname(micropip), "/out": out });
  const archives = loadScript(pyodide, "archives");
  archives("compile_library")("/stock/python_stdlib.zip", "/out/library.zip");
  archives("compile_wheel")(`/in/${basename(micropip)}`, "/out");
});
