// The least that a page can do with stock Pyodide, micropip and a wheel.

import { loadPyodide } from "./pyodide.mjs";

const here = new URL(".", location.href).href;
const pyodide = await loadPyodide({ indexURL: here, packageBaseUrl: here });
await pyodide.loadPackage("micropip");
await pyodide.runPythonAsync(`
import micropip
await micropip.install("${here}one_line-1-py3-none-any.whl", deps=False)
`);
const { handle } = pyodide.pyimport("one_line");
self.onmessage = ({ data }) => self.postMessage(handle(data));
self.postMessage("ready");
