/** Loads Pyodide from the files that were downloaded, and from nowhere else. */

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {object} Launch What the page tells a worker as it starts it.
 * @property {boolean} afresh It is not to trust the snapshot.
 * @property {number} maxTouchPoints
 * @property {string} platform
 */

/** @type {Launch} */
export const launch = JSON.parse(self.name);

// Pyodide avoids a crash on iPads, which it knows as Macs with a touch screen. A worker's navigator says otherwise.
Object.defineProperties(navigator, {
  maxTouchPoints: { value: launch.maxTouchPoints },
  platform: { value: launch.platform },
});

/** @type {(runtime: import("./download.js").Runtime, responses: Map<string, Response>, options?: object) => Promise<Pyodide>} */
export async function loadRuntime({ files, info }, responses, options) {
  self.fetch = async (resource) => {
    const url = resource instanceof Request ? resource.url : String(resource);
    const response = responses.get(url);
    responses.delete(url);
    return response ?? Response.error();
  };
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(files["pyodide.mjs"].url);
  const folder = new URL(".", files["pyodide.mjs"].url).href;
  return loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    lockFileContents: { info, packages: {} },
    ...options,
  });
}
