/** Runs Python's streams in short slices, so that a newer request never waits for an older one. */

import { boot } from "./boot.js";

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {Record<string, string>} parts
 * @property {Uint8Array} [bytes]
 * @property {any} [stream] Python's generator, once begun.
 * @property {Promise<void>[]} downloads Of the packs that it lacked. It starts again once they are there.
 * @property {boolean} [waiting] For those.
 * @property {number} slices
 */

const SLICE_MS = 4;
const HEARTBEAT_MS = 500;
const PACK_PATIENCE_MS = 45_000;
/** Enough to finish a quick answer in a hidden page; a search waits until the player is back. */
const SLICES_WHILE_HIDDEN = 15;

/** @type {Map<number, Job>} */
const jobs = new Map();
/** @type {Map<string, Promise<void>>} */
const packs = new Map();
/** @type {import("./boot.js").Python | undefined} */
let python;
/** @type {Record<string, string>} The parts of the state that Python has. */
let handed = {};
let hidden = false;
let scheduled = false;
let lastHeartbeat = 0;

// A resolved promise would not let messages in between slices, and a timer would add 4 ms to each.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

self.onmessage = ({ data }) => {
  if ("hidden" in data) hidden = data.hidden;
  else if ("cancel" in data) drop(data.cancel);
  else jobs.set(data.id, { ...data, downloads: [], slices: 0 });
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
  job.stream ??= python?.answer(job.request, newParts(job.parts), job.bytes);
  job.slices += 1;
  do {
    const { done, value } = job.stream.next();
    if (done && job.downloads.length) return void awaitPacks(id, job);
    if (done) {
      postMessage({ id, done });
      return drop(id);
    }
    const message = value && JSON.parse(value);
    if (message.needs) job.downloads.push(supplied(message.needs));
    else if (message) postMessage({ id, ...message });
  } while (performance.now() - start < SLICE_MS);
}

/**
 * A long history or word list would be slow to hand over at every tap, so Python is given only what differs.
 * @param {Record<string, string>} parts
 */
function newParts(parts) {
  const names = Object.keys({ ...handed, ...parts }).filter((name) => parts[name] !== handed[name]);
  handed = parts;
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, parts[name] ?? null])));
}

/**
 * Jobs that need the same pack share its download.
 * @param {string} path
 */
function supplied(path) {
  const timeout = () => new Promise((_, reject) => setTimeout(reject, PACK_PATIENCE_MS));
  const download = packs.get(path) ?? Promise.race([python?.supply(path), timeout()]).then(() => {});
  packs.set(path, download);
  download.catch(() => packs.delete(path));
  return download;
}

/** @type {(id: number, job: Job) => Promise<void>} */
async function awaitPacks(id, job) {
  job.stream.destroy();
  Object.assign(job, { stream: undefined, waiting: true });
  const heartbeat = setInterval(() => postMessage({ alive: true }), HEARTBEAT_MS);
  try {
    await Promise.all(job.downloads.splice(0));
    job.waiting = false;
  } catch {
    const fault = "What this needs is not on this device yet. Connect once, and it will work offline.";
    postMessage({ id, fault, done: true });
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
