/** Keeps a worker running Python: starts it, watches it, and starts another when it dies. */

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {Record<string, string>} parts The state.
 * @property {Uint8Array} [bytes]
 * @property {(message: any) => void} listener
 *
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed"} state
 * @property {number | null} [progress] The share downloaded, while there is something to download.
 * @property {string} [message]
 */

const TICK_MS = 1000;
/** Compiling on a slow phone is silent for a long time; a running worker reports twice a second. */
const PATIENCE_TICKS = { booting: 30, running: 8 };
const RESTARTS = 2;
const HEALTHY_TICKS = 30;

/**
 * The name is all that a worker can read before its imports run.
 * @type {(afresh: boolean) => string} A `Launch`, as runtime.js has it.
 */
export const workerName = (afresh) =>
  JSON.stringify({ afresh, maxTouchPoints: navigator.maxTouchPoints, platform: navigator.platform });

export class Connection {
  /** @type {Status} */
  status = { state: "loading" };
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  /** @type {Worker | null} */
  #worker = null;
  #nextId = 0;
  #booted = false;
  #restoring = false;
  #silentTicks = 0;
  #ticksAlive = 0;
  #deaths = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#start();
    setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.#worker?.postMessage({ hidden: document.hidden }));
  }

  /**
   * @param {Job} job
   * @returns {() => void} Cancels it.
   */
  run(job) {
    const id = this.#nextId++;
    this.#jobs.set(id, job);
    this.#post(id, job);
    return () => {
      if (this.#jobs.delete(id)) this.#worker?.postMessage({ cancel: id });
    };
  }

  retry() {
    if (this.status.state !== "failed") return;
    this.#deaths = 0;
    this.#start(true);
    this.#onChange();
  }

  /** @type {(id: number, job: Job) => void} */
  #post(id, { request, parts, bytes }) {
    this.#worker?.postMessage({ id, request, parts, bytes });
  }

  /** @param {boolean} afresh Not from the snapshot, which may be what failed. */
  #start(afresh = false) {
    this.status = { state: "loading" };
    this.#booted = this.#restoring = false;
    this.#silentTicks = this.#ticksAlive = 0;
    try {
      const name = workerName(afresh);
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    } catch {
      return this.#fail("This browser cannot run the solver. Try a newer one.");
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#died("The solver did not download. Check your connection.");
    };
    this.#worker.postMessage({ hidden: document.hidden });
    for (const [id, job] of this.#jobs) this.#post(id, job);
  }

  /** @param {any} message */
  #receive(message) {
    this.#silentTicks = 0;
    if (message.died) return this.#died(message.died);
    if (message.restoring) this.#restoring = true;
    else if (message.booted) {
      this.#booted = true;
      // A replacement worker may have no question to prove itself on.
      if (!this.#jobs.size) this.status = { state: "ready" };
    } else if ("id" in message) {
      const job = this.#jobs.get(message.id);
      if (message.done) this.#jobs.delete(message.id);
      const isNews = Boolean(job) && this.status.state !== "ready";
      if (isNews) this.status = { state: "ready" };
      job?.listener(message);
      if (!isNews) return;
    } else if ("progress" in message) this.status = { state: "loading", progress: message.progress };
    else return;
    this.#onChange();
  }

  #tick() {
    if (!this.#worker) return;
    if (++this.#ticksAlive > HEALTHY_TICKS && this.#booted && !this.#jobs.size) this.#deaths = 0;
    const expectsNews = !document.hidden && (!this.#booted || this.#jobs.size > 0);
    this.#silentTicks = expectsNews ? this.#silentTicks + 1 : 0;
    if (this.#silentTicks > PATIENCE_TICKS[this.#booted ? "running" : "booting"]) {
      this.#died("The solver is taking too long to load. Check your connection.");
    }
  }

  /** @param {string} bootFailure What to say if it had not got as far as running. */
  #died(bootFailure) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    if (this.#restoring && !this.#booted) this.#start(true);
    else if (this.#booted && ++this.#deaths <= RESTARTS) this.#start(this.#deaths === RESTARTS);
    else this.#fail(this.#booted ? "The solver keeps stopping." : bootFailure);
    this.#onChange();
  }

  /** @param {string} message */
  #fail(message) {
    this.status = { state: "failed", message };
  }
}
