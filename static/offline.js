/** The page's side of the service worker: whether Clutch works offline yet, and its updates. */

const SITE = new URL("..", import.meta.url);
const UPDATE_CHECK_MS = 60 * 60 * 1000;
const FIRST_RETRY_MS = 2000;

export class Offline {
  /** @type {"unavailable" | "preparing" | "interrupted" | "ready"} */
  state = "serviceWorker" in navigator ? "preparing" : "unavailable";
  /** Whether this visit is the one that made Clutch work offline. */
  isNew = !navigator.serviceWorker?.controller;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** @type {Set<string>} */
  #languages = new Set();
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;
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
    serviceWorker.onmessage = ({ data }) => {
      // An answer about fewer languages is followed by another.
      if (data.languages.length === this.#languages.size) data.ready ? this.#finish() : this.#interrupt();
    };
    addEventListener("online", () => this.#retry());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      this.#retry();
      this.#checkForUpdate();
    });
  }

  get hasUpdate() {
    return Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /**
   * Call once the runtime has downloaded, so that the service worker does not fetch it a second time.
   * @param {string} language That of the game on screen. Clutch is not ready until its words are kept too.
   */
  keep(language) {
    if (this.#languages.has(language) || this.state === "unavailable") return;
    this.#languages.add(language);
    this.state = "preparing";
    this.#prepare();
  }

  async #prepare() {
    try {
      const registration = await navigator.serviceWorker.register(new URL("sw.js", SITE));
      this.#registration = registration;
      registration.onupdatefound = () => this.#watch(registration);
      this.#watch(registration);
      (await navigator.serviceWorker.ready).active?.postMessage({ keep: [...this.#languages] });
    } catch (error) {
      // A failed download is a TypeError. Anything else is the browser's refusal.
      if (error instanceof TypeError) this.#interrupt();
      else this.#become("unavailable");
    }
  }

  #interrupt() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.#retry(), this.#retryMs);
    this.#retryMs *= 2;
    this.#become("interrupted");
  }

  #retry() {
    if (this.state !== "interrupted") return;
    this.#become("preparing");
    this.#prepare();
  }

  #finish() {
    // Firefox puts the question to the player, so it is not asked on every visit. Others grant it once installed.
    if (this.isNew || matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => {});
    this.#become("ready");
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
      if (installing.state === "redundant" && !registration.active) this.#interrupt();
      else this.#onChange();
    });
    this.#onChange();
  }

  /** An installed app can stay open for weeks without a navigation to prompt the browser. */
  #checkForUpdate() {
    if (Date.now() - this.#lastCheck < UPDATE_CHECK_MS) return;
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
