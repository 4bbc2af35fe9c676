// The worker: starts Python, installs the game, then answers one request at a time.

import { openCache } from "../file-cache.js";
import { WorkerFault } from "../worker-messages.js";
import { briefing } from "./briefing.js";
import { connect } from "./connect.js";
import { Downloads, fileName } from "./downloads.js";
import { installWheel, restoreInstall } from "./install.js";
import { keep, keepInstall, recall, recallInstall } from "./kept.js";
import { Progress } from "./progress.js";
import { startRuntime } from "./runtime.js";
import { isSnapshotMaker, makeSnapshotWhenIdle, snapshotKey, takeSnapshot } from "./snapshot.js";

/** @import { WorkerMessage } from "../worker-messages.js" */

const HEAD_START_BYTES = 250_000;

const root = new URL("..", location.href);
const { files, lock } = BUILT_ENGINE;
const runtimeFiles = [files.wasm, files.script, files.library];
const installerFiles = [files.installerLibrary, files.micropip, files.wheel];
const installKey = new URL(`${files.wheel.path}.installed`, root);

/** @param {WorkerMessage} message */
function post(message) {
  self.postMessage(message);
}

/** @param {unknown} error */
function postFault(error) {
  const fault = error instanceof WorkerFault ? error : new WorkerFault("crashed", String(error));
  post({ type: "fault", code: fault.code, detail: fault.detail });
}

/**
 * @param {Downloads} downloads
 * @param {Progress} progress
 * @param {Cache | undefined} cache
 * @returns {Promise<(request: string) => string>}
 */
async function load(downloads, progress, cache) {
  // The files share one line, so each is asked for just before the line is free, in the order of their use.
  /** @param {{size: number}[]} earlier */
  const nearlyHere = (earlier) => progress.reaches(sizeOf(earlier) - HEAD_START_BYTES);

  const module = downloads.compile(files.wasm).then((compiling) => compiling.module);
  const script = downloads.bytes(files.script);
  const libraryIsDue = nearlyHere([files.wasm, files.script]);
  const library = downloads.bytes(files.library, libraryIsDue);
  const kept = recallInstall(cache, installKey);
  // A snapshot has no files in it. After a fault it is not trusted, and is made again.
  const isTrusted = !isSnapshotMaker && briefing.kind !== "after-a-fault";
  const snapshot = kept.then((installed) =>
    installed && isTrusted ? recall(cache, snapshotKey) : undefined,
  );
  const runtime = startRuntime({ script, library, module, snapshot }, lock);

  // The installer arrives while Python starts. It is asked for just before, while this thread is still free.
  const installerIsDue = libraryIsDue.then(() => nearlyHere(runtimeFiles));
  const installer = Promise.all([kept, installerIsDue]).then(async ([installed]) => {
    const pending = installed
      ? []
      : [files.installerLibrary, files.micropip].map((it) => downloads.bytes(it));
    if (installed) progress.addBytes(sizeOf(installerFiles));
    progress.enter("python");
    return Promise.all(pending);
  });
  // The wheel arrives while micropip is imported. A failure is reported where it is awaited.
  const wheel = kept.then((installed) =>
    installed ? new Uint8Array() : downloads.bytes(files.wheel, runtime),
  );
  wheel.catch(() => {});
  const [pyodide, [installerLibrary, micropip]] = await Promise.all([runtime, installer]);

  progress.enter("install");
  const installed = await kept;
  if (installed) {
    restoreInstall(pyodide, installed);
    if (cache && isSnapshotMaker) await keep(cache, snapshotKey, takeSnapshot(pyodide));
    else if (!(await snapshot)) makeSnapshotWhenIdle();
  } else {
    const wheelName = fileName(files.wheel).replace(/\.gz$/, "");
    const fresh = await installWheel(pyodide, { installerLibrary, micropip, wheel, wheelName });
    // Nothing waits for this: if storage is full or the page closes first, the next visit installs again.
    if (cache) keepInstall(cache, installKey, fresh).then(makeSnapshotWhenIdle, () => {});
  }
  const handle = connect(pyodide);
  await downloads.stored();
  return handle;
}

/** @param {{size: number}[]} list */
function sizeOf(list) {
  return list.reduce((sum, { size }) => sum + size, 0);
}

async function main() {
  // There is no cache on plain HTTP, or where the browser blocks storage.
  const cache = await (async () => openCache(root))().catch(() => undefined);
  const progress = new Progress(sizeOf([...runtimeFiles, ...installerFiles]), (fraction, stage) =>
    post({ type: "progress", fraction, stage }),
  );
  const downloads = new Downloads(root, cache, (count) => progress.addBytes(count));
  /** @param {unknown} error */
  const failToStart = async (error) => {
    await downloads.evictDamaged([...runtimeFiles, ...installerFiles]).catch(() => {});
    postFault(error);
  };
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    failToStart(event.reason);
  };

  try {
    const handle = await load(downloads, progress, cache);
    self.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      try {
        post({ type: "reply", json: handle(data) });
      } catch (error) {
        postFault(error);
      }
    };
    progress.finish();
    post({ type: "ready" });
  } catch (error) {
    await failToStart(error);
  }
}

main();
