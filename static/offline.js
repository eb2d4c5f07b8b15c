/** The page's side of the service worker: whether Clutch works offline yet, and its updates. */

const SITE = new URL("..", import.meta.url);
const UPDATE_CHECK_MS = 60 * 60 * 1000;

export class Offline {
  /** @type {"unavailable" | "preparing" | "ready"} */
  state = "serviceWorker" in navigator ? "preparing" : "unavailable";
  /** Whether this visit is the one that made Clutch work offline. */
  isNew = !navigator.serviceWorker?.controller;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #started = false;
  #lastCheck = Date.now();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    if (this.state === "unavailable") return;
    const { serviceWorker } = navigator;
    let controlled = !this.isNew;
    serviceWorker.addEventListener("controllerchange", () => {
      // Every open tab moves to the new release together, because the old one's files are gone.
      if (controlled) location.reload();
      controlled = true;
    });
    serviceWorker.onmessage = ({ data }) => this.#become(data.ready ? "ready" : "unavailable");
    document.addEventListener("visibilitychange", () => this.#checkForUpdate());
  }

  get hasUpdate() {
    return Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Call once the runtime has downloaded, so that the service worker does not fetch it a second time. */
  async start() {
    if (this.#started || this.state === "unavailable") return;
    this.#started = true;
    try {
      const registration = await navigator.serviceWorker.register(new URL("sw.js", SITE));
      this.#registration = registration;
      registration.addEventListener("updatefound", () => this.#watch(registration));
      this.#watch(registration);
      (await navigator.serviceWorker.ready).active?.postMessage("check");
    } catch {
      this.#become("unavailable");
    }
  }

  applyUpdate() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("apply");
  }

  /** @param {ServiceWorkerRegistration} registration */
  #watch(registration) {
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      const failed = installing.state === "redundant" && !registration.active;
      this.#become(failed ? "unavailable" : this.state);
    });
    this.#onChange();
  }

  /** An installed app can stay open for weeks without a navigation to prompt the browser. */
  #checkForUpdate() {
    if (document.hidden || Date.now() - this.#lastCheck < UPDATE_CHECK_MS) return;
    this.#lastCheck = Date.now();
    this.#registration?.update().catch(() => {});
  }

  /** @param {Offline["state"]} state */
  #become(state) {
    this.state = state;
    this.#onChange();
  }
}

/** What another app shared to Clutch, which the service worker has been holding. */
export async function takeShared() {
  const cacheName = `clutch:${SITE.pathname}:shared`;
  const response = await self.caches?.match(new URL("share", SITE), { cacheName });
  const content = await response?.blob();
  await self.caches?.delete(cacheName);
  return content;
}
