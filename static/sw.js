/** Keeps one whole release for offline use. The build puts RELEASE, its files and their hashes, above. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL(worker.registration.scope);
/** Every Pages site of one owner shares an origin, so only caches with this prefix are ours. */
const PREFIX = `clutch:${SCOPE.pathname}:`;
const CACHE = PREFIX + RELEASE.version;
const SHARED_CACHE = `${PREFIX}shared`;
/** Python's worker tidies the snapshot's cache itself. */
const IN_USE = [CACHE, SHARED_CACHE, `${PREFIX}snapshot`];
/** A page's policy does not bind its workers, but a header on the worker's script does. */
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(worker.skipWaiting());
  if (event.data?.keep) {
    // A browser, or another app on the origin, can empty the cache at any time.
    const whole = fill(event.data.keep).then(
      () => true,
      () => false,
    );
    event.waitUntil(whole.then((ready) => event.source?.postMessage({ ready, languages: event.data.keep })));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.origin !== SCOPE.origin || !url.pathname.startsWith(SCOPE.pathname)) return;
  const name = url.pathname.slice(SCOPE.pathname.length) || "index.html";
  if (request.method === "POST" && name === "share") event.respondWith(receiveShared(request));
  else if (request.method === "GET" && Object.hasOwn(RELEASE.files, name)) event.respondWith(serve(name, request));
});

async function install() {
  try {
    await fill();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/**
 * Fails unless every file arrives with the right hash, so a half-deployed release is never installed.
 * @param {string[]} asked The languages to keep, beside those that have been used.
 */
async function fill(asked = []) {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  /** @param {[string, string]} file */
  const add = async ([name, integrity]) => {
    const url = new URL(name, SCOPE);
    if (!held.has(url.href)) await cache.put(url, await obtain(name, integrity));
  };
  const languages = new Set([...asked, ...(await languagesInUse())]);
  const wanted = Object.entries(RELEASE.files).filter(([name]) => languages.has(languageOf(name)));
  const outcomes = await Promise.allSettled(wanted.map(add));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/**
 * Every file but another language's words counts as English.
 * @param {string} name
 */
const languageOf = (name) => name.match(/\/([a-z]{2})-\d+\.txt$/)?.[1] ?? "en";

/** A language is kept, from one release to the next, once any of its packs has been fetched. */
async function languagesInUse() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const held = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return new Set(["en", ...held.flat().map((request) => languageOf(request.url))]);
}

/** @type {(name: string, integrity: string) => Promise<Response>} */
async function obtain(name, integrity) {
  // The page was fetched by its folder's address, so the browser has it cached under that.
  const url = new URL(name === "index.html" ? "." : name, SCOPE);
  // Folders are named after their contents, so a copy from any earlier download is the right one.
  const copy = name.includes("/") && (await caches.match(url));
  return copy || fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const { installing, waiting } = worker.registration;
  // A still newer release may be filling its own cache; it will tidy up when its turn comes.
  const outdated = installing || waiting ? [] : ours.filter((name) => !IN_USE.includes(name));
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(name: string, request: Request) => Promise<Response>} */
async function serve(name, request) {
  const cached = await caches.match(new URL(name, SCOPE), { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  if (request.destination !== "worker") return cached;
  const headers = { "Content-Type": "text/javascript", "Content-Security-Policy": WORKER_POLICY };
  return new Response(cached.body, { headers });
}

/**
 * Something shared to the installed app waits in a cache while the page opens.
 * @param {Request} request
 */
async function receiveShared(request) {
  const form = await request.formData().catch(() => new FormData());
  const image = form.get("image");
  // Apps differ in which field they put a link in.
  const text = [form.get("text"), form.get("url")].filter(Boolean).join("\n");
  const content = image instanceof File && image.size ? image : new Blob([text]);
  await (await caches.open(SHARED_CACHE)).put(new URL("share", SCOPE), new Response(content));
  return Response.redirect(new URL("#shared", SCOPE), 303);
}
