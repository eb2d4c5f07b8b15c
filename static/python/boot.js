/** Starts Python: from the snapshot if there is one, and otherwise by having micropip install our wheel. */

import { contentOf, download, downloadPack, fetchDescription, interpreterFiles } from "./download.js";
import { launch, loadRuntime } from "./runtime.js";
import { dropSnapshot, keptSnapshot, memoryIn } from "./snapshots.js";

/**
 * @typedef {import("./download.js").Runtime} Runtime
 * @typedef {import("./runtime.js").Pyodide} Pyodide
 * @typedef {(news: {progress: number | null} | {restoring: true}) => void} Report
 *
 * @typedef {object} Python
 * @property {(request: string, parts: string, bytes?: Uint8Array) => any} answer
 * @property {(path: string) => Promise<void>} supply Puts a pack of words or of code where Python looked for it.
 */

/** The first answers have the processor to themselves. */
const FREEZE_AFTER_MS = 1000;
const MICROPIP = "/lib/micropip.zip";

/**
 * @param {Report} report
 * @returns {Promise<Python>} Rejects with a sentence to show.
 */
export async function boot(report) {
  const [runtime, snapshot] = await Promise.all([fetchDescription(), launch.afresh ? dropSnapshot() : keptSnapshot()]);
  const pyodide = await (snapshot instanceof Response
    ? restored(runtime, snapshot, report)
    : installed(runtime, report));
  const { answer } = pyodide.pyimport("clutch.page.door");
  // The benchmark reads the worker's memory through this.
  Object.assign(self, { pyodide });
  return {
    answer(request, parts, bytes) {
      const attachment = bytes && pyodide.toPy(bytes);
      const stream = answer(request, parts, attachment);
      attachment?.destroy();
      return stream;
    },
    async supply(path) {
      const cut = path.lastIndexOf("/");
      const pack = await downloadPack(runtime.packs[path.slice(cut + 1)]);
      if (!path.endsWith(".code")) return pyodide.FS.writeFile(path, pack);
      pyodide.unpackArchive(pack, "zip", { extractDir: path.slice(0, cut) });
      pyodide.pyimport("importlib").invalidate_caches();
    },
  };
}

/** @type {(runtime: Runtime, snapshot: Response, report: Report) => Promise<Pyodide>} */
async function restored(runtime, snapshot, report) {
  // Whatever goes wrong from here, the page starts another worker, afresh.
  report({ restoring: true });
  const [memory, responses] = await Promise.all([memoryIn(snapshot), download(interpreterFiles(runtime), () => {})]);
  const pyodide = await loadRuntime(runtime, responses, { _loadSnapshot: memory });
  pyodide.pyimport("clutch.page.frozen").thaw();
  return pyodide;
}

/** @type {(runtime: Runtime, report: Report) => Promise<Pyodide>} */
async function installed(runtime, report) {
  const { files, wheel } = runtime;
  const micropip = files["micropip.code"];
  const responses = await download(files, (progress) => report({ progress }));
  report({ progress: null });
  try {
    const pyodide = await loadRuntime(runtime, responses);
    // Importing micropip straight from its zip spares unpacking it.
    pyodide.FS.writeFile(MICROPIP, await contentOf(micropip, await fetch(micropip.url)));
    pyodide.pyimport("sys").path.append(MICROPIP);
    await pyodide.pyimport("micropip").install.callKwargs(files[wheel].url, { deps: false });
    const packages = pyodide.pyimport("clutch").__path__[0].replace(/\/clutch$/, "");
    const order = { runtime, installed: new Map(filesUnder(pyodide, packages)) };
    if (self.caches) setTimeout(orderSnapshot, FREEZE_AFTER_MS, order);
    return pyodide;
  } catch (error) {
    console.error(error);
    throw new Error("The solver could not start in this browser.");
  }
}

/** @param {import("./freezer.js").Order} order */
function orderSnapshot(order) {
  const freezer = new Worker(new URL("freezer.js", import.meta.url), { type: "module", name: self.name });
  // Left alone, its error would reach the page as this worker's.
  freezer.onerror = (event) => event.preventDefault();
  freezer.postMessage(order);
}

/** @type {(pyodide: Pyodide, folder: string) => [string, Uint8Array][]} */
const filesUnder = (pyodide, folder) =>
  pyodide.FS.readdir(folder)
    .filter((/** @type {string} */ name) => !name.startsWith(".") && !name.endsWith(".dist-info"))
    .flatMap((/** @type {string} */ name) => {
      const [{ FS }, path] = [pyodide, `${folder}/${name}`];
      return FS.isDir(FS.stat(path).mode) ? filesUnder(pyodide, path) : [[path, FS.readFile(path)]];
    });
