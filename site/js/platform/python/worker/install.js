// Puts the game into a running Pyodide. The build runs this same file under Node to check what it ships.

/** @import { PyodideAPI } from "pyodide" */
/** @typedef {{path: string, bytes: Uint8Array<ArrayBuffer>}} InstalledFile */

const LOAD_INSTALLER = `
import sitecustomize, sys

# The start-up library holds only part of some packages; the rest of them is in the installer's.
for module in list(sys.modules.values()):
    for entry in list(getattr(module, "__path__", ())):
        if ".zip/" in entry:
            module.__path__.append("/tmp/installer.zip/" + entry.partition(".zip/")[2])
sys.path += ["/tmp/installer.zip", "/tmp/micropip.whl"]
with sitecustomize.HollowModules():
    sitecustomize.import_postponed()
    import micropip
`;
const RUN_MICROPIP = `
import micropip, sitecustomize

with sitecustomize.HollowModules():
    await micropip.install("emfs:" + wheel, deps=False)
`;

/**
 * @param {PyodideAPI} pyodide
 * @param {object} files
 * @param {Uint8Array} files.installerLibrary the standard modules that only micropip needs
 * @param {Uint8Array} files.micropip
 * @param {Uint8Array | Promise<Uint8Array>} files.wheel
 * @param {string} files.wheelName
 * @returns {Promise<InstalledFile[]>} what was installed
 */
export async function installWheel(pyodide, { installerLibrary, micropip, wheel, wheelName }) {
  pyodide.FS.writeFile("/tmp/installer.zip", installerLibrary);
  pyodide.FS.writeFile("/tmp/micropip.whl", micropip);
  pyodide.runPython(LOAD_INSTALLER);
  pyodide.FS.writeFile(`/tmp/${wheelName}`, await wheel);
  const globals = pyodide.toPy({ wheel: `/tmp/${wheelName}` });
  await pyodide.runPythonAsync(RUN_MICROPIP, { globals });
  globals.destroy();
  return readTree(pyodide, pyodide.runPython("import site; site.getsitepackages()[0]"));
}

/**
 * @param {PyodideAPI} pyodide
 * @param {InstalledFile[]} files from an earlier `installWheel`
 */
export function restoreInstall(pyodide, files) {
  for (const { path, bytes } of files) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  }
  // Python has already listed the directory, when it was empty.
  pyodide.runPython("import sys; sys.path_importer_cache.pop(__import__('site').getsitepackages()[0], None)");
}

/**
 * @param {PyodideAPI} pyodide
 * @param {string} path
 * @returns {InstalledFile[]}
 */
function readTree(pyodide, path) {
  const { FS } = pyodide;
  if (!FS.isDir(FS.stat(path).mode)) return [{ path, bytes: FS.readFile(path) }];
  /** @type {string[]} */
  const names = FS.readdir(path);
  return names
    .filter((name) => !/^\.\.?$/.test(name))
    .flatMap((name) => readTree(pyodide, `${path}/${name}`));
}
