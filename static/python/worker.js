/** Runs Python's streams in short slices, so that a newer request never waits for an older one. */

import { boot } from "./boot.js";

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {Uint8Array} [bytes]
 * @property {any} [stream] Python's generator, once begun.
 * @property {number} slices
 */

const SLICE_MS = 12;
const HEARTBEAT_MS = 500;
/** Enough to finish a quick answer in a hidden page; a search waits until the player is back. */
const SLICES_WHILE_HIDDEN = 5;

/** @type {Map<number, Job>} */
const jobs = new Map();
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

boot((progress) => postMessage({ progress })).then(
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
  const [next] = [...jobs].sort(([, a], [, b]) => a.slices - b.slices);
  if (!next || (hidden && next[1].slices >= SLICES_WHILE_HIDDEN)) return;
  const [id, job] = next;
  try {
    runSlice(id, job);
  } catch (error) {
    console.error(error);
    // Anything but a Python exception means that the interpreter itself has failed.
    if (!(error instanceof Error && "type" in error)) return postMessage({ died: String(error) });
    postMessage({ id, fault: error.type, done: true });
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
    if (value) postMessage({ id, ...JSON.parse(value) });
  } while (performance.now() - start < SLICE_MS);
}

/** @param {number} id */
function drop(id) {
  jobs.get(id)?.stream?.destroy();
  jobs.delete(id);
}
