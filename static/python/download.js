/** Fetches the runtime once, with progress, and leaves it where the service worker will find it. */

/**
 * @typedef {{url: string, size: number, integrity: string}} RuntimeFile
 * @typedef {{files: Record<string, RuntimeFile>, packs: Record<string, RuntimeFile>, wheel: string, info: any}} Runtime
 */

export const APP = new URL(".", import.meta.url);
export const CACHE_PREFIX = `clutch:${new URL("..", APP).pathname}:`;
/** The service worker takes these files into its own cache, then deletes this one. */
const HANDOVER_CACHE = `${CACHE_PREFIX}handover`;
/** Taken now, because the global one is replaced before Python starts. */
const fetch = self.fetch.bind(self);
const FAILED = "The solver did not download. Check your connection.";

/** @returns {Promise<Runtime>} */
export async function fetchDescription() {
  try {
    /** @type {Runtime} */
    const runtime = await (await fetch(new URL("runtime.json", APP))).json();
    for (const file of Object.values({ ...runtime.files, ...runtime.packs })) file.url = new URL(file.url, APP).href;
    return runtime;
  } catch {
    throw new Error(FAILED);
  }
}

/** @param {Runtime} runtime */
export const interpreterFiles = ({ files }) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !/\.(whl|code)$/.test(name)));

/**
 * @param {Runtime["files"]} files
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<Map<string, Response>>} Each data file by its URL.
 */
export async function download(files, onProgress) {
  const all = Object.values(files);
  const total = all.reduce((sum, file) => sum + file.size, 0);
  const responses = new Map();
  let received = 0;
  /** @param {number} size */
  const advance = (size) => {
    received += size;
    onProgress(received / total);
  };
  /** @param {RuntimeFile} file */
  const obtain = async (file) => {
    // Scripts can only be imported, and importing them here overlaps them with the rest.
    if (/\.m?js$/.test(file.url)) await import(file.url);
    else {
      const cached = await self.caches?.match(file.url).catch(() => undefined);
      if (!cached) return void responses.set(file.url, await fetchChecked(file, advance));
      responses.set(file.url, cached);
    }
    received += file.size;
  };
  await Promise.all(all.map(obtain)).catch(() => Promise.reject(new Error(FAILED)));
  return responses;
}

/** @param {RuntimeFile} file */
export async function downloadPack(file) {
  const cached = await self.caches?.match(file.url).catch(() => undefined);
  return contentOf(file, cached ?? (await fetchChecked(file, () => {})));
}

/**
 * A `.code` file is a gzipped zip.
 * @type {(file: RuntimeFile, response: Response) => Promise<Uint8Array>}
 */
export async function contentOf({ url }, { body }) {
  const stream = url.endsWith(".code") ? body?.pipeThrough(new DecompressionStream("gzip")) : body;
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @type {(file: RuntimeFile, advance: (size: number) => void) => Promise<Response>} */
async function fetchChecked(file, advance) {
  // The browser's own cache would hand a damaged copy back at every retry.
  const { ok, body } = await fetch(file.url, { cache: "no-cache" });
  if (!ok || !body) throw new Error(FAILED);
  const bytes = new Uint8Array(file.size);
  const reader = body.getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    advance(part.value.length);
  }
  if (filled < file.size || !(await matches(bytes, file.integrity))) throw new Error(FAILED);
  const headers = { "Content-Type": file.url.endsWith(".wasm") ? "application/wasm" : "application/zip" };
  await self.caches
    ?.open(HANDOVER_CACHE)
    .then((cache) => cache.put(file.url, new Response(bytes, { headers })))
    .catch(() => {}); // With no room to keep it, it still runs this time.
  return new Response(bytes, { headers });
}

/** @type {(bytes: Uint8Array<ArrayBuffer>, integrity: string) => Promise<boolean>} */
async function matches(bytes, integrity) {
  // Plain http has no hashing, and no cache to spoil either.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
