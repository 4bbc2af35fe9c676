// Pyodide avoids a wasm-gc crash on iOS (pyodide#5670). An iPad calls itself a Mac, so Pyodide tells them apart
// by `navigator.maxTouchPoints`, which only pages have. Its loader looks as soon as it is imported.

import { briefing } from "./briefing.js";

Object.defineProperty(navigator, "maxTouchPoints", { value: briefing.maxTouchPoints });
