// Puts the game into a running Pyodide. The build runs this same file under Node to check what it ships.

/** @import { PyodideAPI } from "pyodide" */
/** @typedef {{path: string, bytes: Uint8Array<ArrayBuffer>}} InstalledFile */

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
  const python = pyodide.pyimport("sitecustomize");
  python.import_micropip("/tmp/installer.zip", "/tmp/micropip.whl");
  pyodide.FS.writeFile(`/tmp/${wheelName}`, await wheel);
  return readTree(pyodide, await python.install(`/tmp/${wheelName}`));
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
  pyodide.pyimport("sitecustomize").notice_restored_files();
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
