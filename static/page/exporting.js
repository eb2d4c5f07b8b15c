/** Getting things out: the clipboard, the share sheet and files. */

import { today } from "../python/python.js";
import { documentText, historyText } from "../state/parts.js";
import { showing } from "../state/store.js";

/** @typedef {import("../main.js").App} App */

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** @type {(name: string, content: Blob) => void} */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

/** @param {App} app */
export function saveBackup({ store: { state } }) {
  const text = `{"clutch":"backup","document":${documentText(state)},"history":${historyText(state)}}\n`;
  saveFile(`clutch-${today()}.json`, new Blob([text], { type: "application/json" }));
}

/**
 * Offers the share sheet on a phone, and otherwise copies.
 * @type {(app: App, text: string, what?: string) => Promise<void>}
 */
export async function share(app, text, what) {
  if (!("share" in navigator && matchMedia("(pointer: coarse)").matches)) return copy(app, text, what);
  try {
    await navigator.share({ text });
    app.send(showing({ sheet: undefined }));
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) showToCopy(app, text);
  }
}

/** @type {(app: App, text: string, what?: string) => Promise<void>} */
export async function copy(app, text, what) {
  try {
    await navigator.clipboard.writeText(text);
    app.send(showing({ sheet: undefined, toast: { text: what ? `${what} copied.` : "Copied." } }));
  } catch {
    showToCopy(app, text);
  }
}

/** @type {(app: App, text: string) => void} */
const showToCopy = (app, text) =>
  app.send(showing({ sheet: { name: "menu.about.copy_by_hand", arguments: { text } } }));

/** @type {(app: App, signal: AbortSignal, onProgress: (progress: number) => void) => Promise<Blob>} */
async function wholeList({ python, store }, signal, onProgress) {
  /** @type {Blob[]} */
  let parts = [];
  let reached = 0;
  /** @param {{text: string, progress: number}} chunk */
  const onReply = ({ text, progress }) => {
    if (progress <= reached) parts = []; // The worker was restarted, and has begun again.
    reached = progress;
    parts.push(new Blob([text]));
    onProgress(progress);
  };
  await python.ask({ kind: "export" }, store.state, { signal, onReply });
  return new Blob(parts, { type: "text/plain" });
}

/** @param {App} app */
export const saveList = (app) =>
  app.task.run("Listing…", async (signal, onProgress) => {
    saveFile("arrangements.txt", await wholeList(app, signal, onProgress));
    app.send(showing({ sheet: undefined }));
  });

/** @param {App} app */
export const copyList = (app) =>
  app.task.run("Listing…", async (signal, onProgress) => {
    const list = wholeList(app, signal, onProgress);
    try {
      // Safari lets only the tap itself write, so the clipboard is handed a promise.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": list })]);
      app.send(showing({ sheet: undefined, toast: { text: "List copied." } }));
    } catch {
      showToCopy(app, await (await list).text());
    }
  });
