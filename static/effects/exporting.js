/** Getting things out: the clipboard, the share sheet and files. */

import { listingOf } from "../queries.js";
import { openDialog, say, show } from "../state/ui.js";
import { saveFile } from "./files.js";
import { runTask } from "./tasks.js";

/** @typedef {import("../main.js").App} App */

/** Past this, pasting hangs most apps. */
export const MOST_COPIED = 100_000;
/** Past this, a file outgrows a phone's memory. */
export const MOST_SAVED = 15_000_000;

/**
 * Offer the share sheet on a phone, else copy.
 * @type {(app: App, text: string, what: string) => Promise<void>}
 */
export async function share(app, text, what) {
  if (!("share" in navigator && matchMedia("(pointer: coarse)").matches)) return copy(app, text, what);
  try {
    await navigator.share({ text });
    app.send(openDialog(null));
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) showToCopy(app, text);
  }
}

/** @type {(app: App, text: string, what: string) => Promise<void>} */
export async function copy(app, text, what) {
  try {
    await navigator.clipboard.writeText(text);
    app.send(openDialog(null), say(`${what} copied.`));
  } catch {
    showToCopy(app, text);
  }
}

/** @type {(app: App, text: string) => void} */
const showToCopy = (app, text) => app.send(show({ link: text }), openDialog("link"));

/** @type {(app: App, fragment: string) => Promise<void>} */
export const shareLink = (app, fragment) => share(app, new URL(fragment, location.href).href, "Link");

/** @type {(app: App, signal: AbortSignal, onProgress: (progress: number) => void) => Promise<Blob>} */
async function wholeList(app, signal, onProgress) {
  /** @type {Blob[]} */
  let parts = [];
  let reached = 0;
  /** @param {{text: string, progress: number}} chunk */
  const onValue = ({ text, progress }) => {
    if (progress <= reached) parts = []; // The worker was restarted, and has begun again.
    reached = progress;
    parts.push(new Blob([text]));
    onProgress(progress);
  };
  await app.solver.ask("fit.export", listingOf(app), { signal, onValue });
  return new Blob(parts, { type: "text/plain" });
}

/** @param {App} app */
export const saveList = (app) =>
  runTask(app, "Listing…", async (signal, onProgress) => {
    saveFile("arrangements.txt", await wholeList(app, signal, onProgress));
    app.send(openDialog(null));
  });

/** @param {App} app */
export const copyList = (app) =>
  runTask(app, "Listing…", async (signal, onProgress) => {
    const list = wholeList(app, signal, onProgress);
    try {
      // Safari lets only the tap itself write, so the clipboard is handed a promise.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": list })]);
      app.send(openDialog(null), say("List copied."));
    } catch {
      showToCopy(app, await (await list).text());
    }
  });
