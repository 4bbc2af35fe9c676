// Compiles the game's wheel, cuts the standard library down to what it and micropip need, and tries the result.
// Usage: node compile-game.mjs WHOLE_LIBRARY COMPILED_MICROPIP GAME_WHEEL OUTPUT_DIRECTORY

import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { installWheel, restoreInstall } from "../../site/js/platform/python/worker/install.js";
import { loadScript, runScript, startPyodide } from "./pyodide.mjs";

const NOT_FOR_THE_BROWSER = ["pife_core/cli", "pife_core/__main__.py"];

runScript(async (wholeLibrary, micropip, sourceWheel, out) => {
  const mounts = { "/library": dirname(wholeLibrary), "/in": dirname(sourceWheel), "/out": out };
  const archives = loadScript(await startPyodide(wholeLibrary, mounts), "archives");
  const wheelName = archives("compile_wheel")(`/in/${basename(sourceWheel)}`, "/out", NOT_FOR_THE_BROWSER);
  const wheels = { micropip: readFileSync(micropip), wheel: readFileSync(join(out, wheelName)), wheelName };

  // Each visit gets a Python of its own, so that what one loads is not put down to another.
  /**
   * @param {string} library
   * @param {string} installerLibrary
   */
  async function visitTwice(library, installerLibrary) {
    const first = await startPyodide(library);
    const installed = await installWheel(first, {
      ...wheels,
      installerLibrary: readFileSync(installerLibrary),
    });
    const second = await startPyodide(library);
    restoreInstall(second, installed);
    return [first, second];
  }

  const [installer, game] = (await visitTwice(wholeLibrary, wholeLibrary)).map((it) =>
    loadScript(it, "reach"),
  );
  game("load_all_the_game_can_reach")();
  const whole = `/library/${basename(wholeLibrary)}`;
  const cut = archives("split_library")(
    whole,
    "/out",
    game("loaded_modules")(),
    installer("loaded_modules")(),
  );

  const [, trimmed] = await visitTwice(join(out, "python_stdlib.zip"), join(out, "installer_stdlib.zip"));
  trimmed.mountNodeFS("/checkout/tools", fileURLToPath(new URL("..", import.meta.url)));
  trimmed.runPython("import sys; sys.path.append('/checkout')");
  trimmed.pyimport("tools.wasm.rehearsal").rehearse(cut);
});
