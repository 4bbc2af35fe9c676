// Compiles the whole standard library and micropip to bytecode.
// Usage: node compile-runtime.mjs MICROPIP_WHEEL OUTPUT_DIRECTORY

import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { loadScript, runScript, startPyodide } from "./pyodide.mjs";

const PACKAGING = "micropip/_vendored/packaging/src/packaging";
const NEVER_IMPORTED = [`${PACKAGING}/licenses/`, `${PACKAGING}/metadata.py`];

runScript(async (micropip, out) => {
  const stock = dirname(fileURLToPath(import.meta.resolve("pyodide")));
  const here = dirname(fileURLToPath(import.meta.url));
  const mounts = { "/stock": stock, "/here": here, "/in": dirname(micropip), "/out": out };
  const pyodide = await startPyodide(undefined, mounts);
  const archives = loadScript(pyodide, "archives");
  archives("compile_library")("/stock/python_stdlib.zip", "/here/sitecustomize.py", "/out/library.zip");
  archives("compile_wheel")(`/in/${basename(micropip)}`, "/out", NEVER_IMPORTED);
});
