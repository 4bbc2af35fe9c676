// Runs a Python module of the checkout in the shipped Pyodide, against the game as micropip installs it.
// Usage: node run-module.mjs SETTINGS_JSON MODULE [ARGUMENT...]. See tools/testing/shipped_python.py.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { installWheel } from "../../site/js/platform/python/worker/install.js";
import { runScript, startPyodide } from "./pyodide.mjs";

const RUN = `
import gc, os, runpy, sys

# Imported before the checkout is on the path, so that its source cannot stand in for the wheel.
import pife_core

gc.enable()
os.chdir("/checkout")
os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"  # those in .venv cannot run here
sys.path += ["/checkout", *imports]
sys.argv = argv
status = 0
try:
    runpy.run_module(argv[0], run_name="__main__", alter_sys=True)
except SystemExit as exit:
    status = int(exit.code or 0)
sys.stdout.flush()
status
`;

runScript(async (settings, ...argv) => {
  /** @type {Record<"library" | "whole_library" | "micropip" | "wheel" | "root", string> & {imports: string[]}} */
  const paths = JSON.parse(settings);
  const imports = Object.fromEntries(
    paths.imports.map((directory, index) => [`/imports/${index}`, directory]),
  );
  const pyodide = await startPyodide(paths.library, { "/checkout": paths.root, ...imports });
  await installWheel(pyodide, {
    // Test tools need modules that the game does not.
    installerLibrary: readFileSync(paths.whole_library),
    micropip: readFileSync(paths.micropip),
    wheel: readFileSync(paths.wheel),
    wheelName: basename(paths.wheel),
  });
  const globals = pyodide.toPy({ argv, imports: Object.keys(imports) });
  process.exitCode = pyodide.runPython(RUN, { globals });
});
