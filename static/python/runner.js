/** A worker for one run of the player's code. It has its own Python, which can reach nothing outside itself. */

import { download, downloadPack, fetchDescription, interpreterFiles } from "./download.js";
import { loadRuntime } from "./runtime.js";

const MOST_MEMORY = 256 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const ALARM = 14;
const ALARM_EVERY_MS = 50;
const POLLS_BETWEEN_LOOKS = 64;
const WAYS_OUT = ["caches", "indexedDB", "WebSocket", "XMLHttpRequest", "BroadcastChannel", "Worker", "importScripts"];

self.onmessage = async ({ data: trial }) => {
  const results = await start().catch(() => postMessage({ end: "unstarted" }));
  if (!results) return;
  postMessage({});
  try {
    for (const message of results(trial)) postMessage(JSON.parse(message));
    postMessage({ end: "done" });
  } catch {
    postMessage({ end: "crashed" });
  }
};

/** @returns {Promise<(trial: string) => Iterable<string>>} */
async function start() {
  const runtime = await fetchDescription();
  const { files, wheel, packs } = runtime;
  const ours = [files[wheel], packs["master.code"], packs["solution.code"]].map(downloadPack);
  const [responses, ...archives] = await Promise.all([download(interpreterFiles(runtime), () => {}), ...ours]);
  // With one hash seed, sets keep their order and a run repeats.
  const pyodide = await loadRuntime(runtime, responses, {
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" },
  });
  for (const archive of archives) pyodide.unpackArchive(archive, "zip");
  const { results, cut_off_javascript } = pyodide.pyimport("clutch.page.guess_the_word.leetcode.throwaway");
  cut_off_javascript();
  for (const scope of [self, WorkerGlobalScope.prototype])
    for (const name of WAYS_OUT) Reflect.deleteProperty(scope, name);
  limitMemory();
  pyodide.setInterruptBuffer(alarmClock());
  return results;
}

/** Python raises MemoryError when its memory cannot grow. A phone would otherwise close the whole page. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Python polls this for a signal's number as it runs. Pages cannot share memory with a worker, so it keeps its own time.
 * @returns {any}
 */
function alarmClock() {
  let [polls, due] = [0, 0];
  return {
    get 0() {
      if (++polls % POLLS_BETWEEN_LOOKS || performance.now() < due) return 0;
      due = performance.now() + ALARM_EVERY_MS;
      return ALARM;
    },
    set 0(_cleared) {},
  };
}
