/** Runs Python's streams in short slices, so that a newer request never waits for an older one. */

import { boot } from "./boot.js";

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {Uint8Array} [bytes]
 * @property {any} [stream] Python's generator, once begun.
 * @property {boolean} [waiting] For a pack.
 * @property {number} slices
 */

const SLICE_MS = 12;
const HEARTBEAT_MS = 500;
const PACK_PATIENCE_MS = 45_000;
/** Enough to finish a quick answer in a hidden page; a search waits until the player is back. */
const SLICES_WHILE_HIDDEN = 5;

/** @type {Map<number, Job>} */
const jobs = new Map();
/** @type {Map<string, Promise<void> | undefined>} */
const packs = new Map();
/** @type {import("./boot.js").Python | undefined} */
let python;
let hidden = false;
let scheduled = false;
let lastHeartbeat = 0;

// A resolved promise would not let messages in between slices, and a timer would add 4 ms to each.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

self.onmessage = ({ data }) => {
  if ("hidden" in data) hidden = data.hidden;
  else if ("cancel" in data) drop(data.cancel);
  else jobs.set(data.id, { request: data.request, bytes: data.bytes, slices: 0 });
  schedule();
};

boot((news) => postMessage(news)).then(
  (booted) => {
    python = booted;
    postMessage({ booted: true });
    schedule();
  },
  (error) => postMessage({ died: error.message }),
);

function schedule() {
  if (scheduled || !python) return;
  scheduled = true;
  turns.port2.postMessage(null);
}

function takeTurn() {
  scheduled = false;
  const [next] = [...jobs].filter(([, job]) => !job.waiting).sort(([, a], [, b]) => a.slices - b.slices);
  if (!next || (hidden && next[1].slices >= SLICES_WHILE_HIDDEN)) return;
  const [id, job] = next;
  try {
    runSlice(id, job);
  } catch (error) {
    console.error(error);
    // Anything but a Python exception means that the interpreter itself has failed.
    if (!(error instanceof Error && "type" in error)) return postMessage({ died: String(error) });
    postMessage({ id, fault: `Something went wrong while working that out (${error.type}).`, done: true });
    drop(id);
  }
  schedule();
}

/** @type {(id: number, job: Job) => void} */
function runSlice(id, job) {
  const start = performance.now();
  if (start - lastHeartbeat > HEARTBEAT_MS) {
    lastHeartbeat = start;
    postMessage({ alive: true });
  }
  job.stream ??= python?.answer(job.request, job.bytes);
  job.slices += 1;
  do {
    const { done, value } = job.stream.next();
    if (done) {
      postMessage({ id, done });
      return drop(id);
    }
    const message = value && JSON.parse(value);
    if (message.needs) return void awaitPack(id, job, message.needs);
    if (message) postMessage({ id, ...message });
  } while (performance.now() - start < SLICE_MS);
}

/**
 * The job starts again once the pack is there. Jobs that need the same one share its download.
 * @type {(id: number, job: Job, path: string) => Promise<void>}
 */
async function awaitPack(id, job, path) {
  job.stream.destroy();
  Object.assign(job, { stream: undefined, waiting: true });
  if (!packs.has(path)) packs.set(path, python?.supply(path));
  const heartbeat = setInterval(() => postMessage({ alive: true }), HEARTBEAT_MS);
  try {
    await Promise.race([packs.get(path), new Promise((_, reject) => setTimeout(reject, PACK_PATIENCE_MS))]);
    job.waiting = false;
  } catch {
    packs.delete(path);
    postMessage({ id, fault: "What this needs did not download. Check your connection.", done: true });
    drop(id);
  }
  clearInterval(heartbeat);
  schedule();
}

/** @param {number} id */
function drop(id) {
  jobs.get(id)?.stream?.destroy();
  jobs.delete(id);
}
