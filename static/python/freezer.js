/**
 * A worker that makes the snapshot, then ends. An interpreter in which micropip has run cannot be
 * snapshotted, so this one is handed the files that micropip installed. It sees nothing of the player's.
 */

import { download, interpreterFiles } from "./download.js";
import { loadRuntime } from "./runtime.js";
import { keepSnapshot } from "./snapshots.js";

/** @typedef {{runtime: import("./download.js").Runtime, installed: Map<string, Uint8Array>}} Order */

self.onmessage = ({ data }) =>
  freeze(data)
    .catch(() => {}) // The next visit starts the ordinary way, and tries again.
    .finally(close);

/** @param {Order} order */
async function freeze({ runtime, installed }) {
  const files = interpreterFiles(runtime);
  // Where even the runtime could not be kept, nothing is downloaded for a snapshot's sake.
  if (!(await caches.match(files["pyodide.asm.wasm"].url))) return;
  const pyodide = await loadRuntime(runtime, await download(files, () => {}), { _makeSnapshot: true });
  for (const [path, content] of installed) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
  pyodide.runPython("import clutch.page.frozen; clutch.page.frozen.freeze()");
  await keepSnapshot(pyodide.makeMemorySnapshot());
}
