/** Starts Pyodide, and has micropip install our wheel. */

import { download, fetchDescription } from "./download.js";

/** @typedef {{answer: (request: string, bytes?: Uint8Array) => any}} Python */

/**
 * @param {(progress: number | null) => void} onProgress
 * @returns {Promise<Python>} Rejects with a sentence to show.
 */
export async function boot(onProgress) {
  const runtime = await fetchDescription();
  const responses = await download(runtime.files, onProgress);
  onProgress(null);
  // From here on Python can reach those files and nothing else.
  self.fetch = async (resource) => {
    const url = resource instanceof Request ? resource.url : String(resource);
    const response = responses.get(url);
    responses.delete(url);
    return response ?? Response.error();
  };
  try {
    return await start(runtime);
  } catch (error) {
    console.error(error);
    throw new Error("The solver could not start in this browser.");
  }
}

/** @type {(runtime: import("./download.js").Runtime) => Promise<Python>} */
async function start({ files, info, micropip, wheel }) {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(files["pyodide.mjs"].url);
  const folder = new URL(".", files["pyodide.mjs"].url).href;
  const pyodide = await loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    lockFileContents: { info, packages: {} },
  });
  // Importing micropip straight from its wheel spares unpacking it.
  const archive = await (await fetch(files[micropip].url)).arrayBuffer();
  pyodide.FS.writeFile(`/lib/${micropip}`, new Uint8Array(archive));
  pyodide.pyimport("sys").path.append(`/lib/${micropip}`);
  await pyodide.pyimport("micropip").install.callKwargs(files[wheel].url, { deps: false });
  const { answer } = pyodide.pyimport("clutch.api");
  // Collection has been off since the first import. Nothing made so far will become garbage.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  // The benchmark reads the worker's memory through this.
  Object.assign(self, { pyodide });
  return {
    answer(request, bytes) {
      const attachment = bytes && pyodide.toPy(bytes);
      const stream = answer(request, attachment);
      attachment?.destroy();
      return stream;
    },
  };
}
