/** Hands pasted text, files and screenshots to Python's reader. The browser only decodes and scales. */

import { openLink } from "../links.js";
import { setSettings } from "../state/games.js";
import { applyReading } from "../state/readings.js";
import { openDialog } from "../state/ui.js";
import { isTextField } from "./keys.js";
import { runTask } from "./tasks.js";

/** @typedef {import("../main.js").App} App */

/** One byte past the reader's limit is enough for it to refuse. */
const MOST_TEXT = 1024 * 1024 + 1;
const MOST_PIXELS = 50_000_000;
const PIXELS_READ = 1_200_000;

/** @param {App} app */
const textRequest = ({ doc, ui }) => ({
  kind: "read.text",
  expect: doc.game === "master" ? "master" : "anything",
  zeroBased: ui.zeroBased,
});

/** @param {Blob} file */
const bytesOf = async (file) => new Uint8Array(await file.slice(0, MOST_TEXT).arrayBuffer());

export const pickFile = () => document.getElementById("import-file")?.click();

/** @type {(app: App, text: string) => void} */
export function importText(app, text) {
  const link = text.length < MOST_TEXT && /^\S*?(#share=\S*)$/.exec(text.trim());
  if (link) return app.send(openDialog(null), openLink(link[1]));
  runTask(app, "Reading…", async (signal) => {
    const request = { ...textRequest(app), text: text.slice(0, MOST_TEXT) };
    app.send(applyReading(await app.solver.ask(request, { signal })));
  });
}

/** @type {(app: App, file: Blob) => void} */
export function importFile(app, file) {
  runTask(app, "Reading…", async (signal) => {
    const { bytes, ...size } = file.type.startsWith("image/") ? await pixelsOf(file) : { bytes: await bytesOf(file) };
    const request = "width" in size ? { kind: "read.image", ...size } : textRequest(app);
    app.send(applyReading(await app.solver.ask(request, { bytes, signal })));
  });
}

/** @type {(app: App, which: "answers" | "guesses", file: Blob) => void} */
export function importList(app, which, file) {
  runTask(app, "Reading…", async (signal) => {
    const request = { kind: "read.text", expect: "list" };
    const { words } = await app.solver.ask(request, { bytes: await bytesOf(file), signal });
    app.send(setSettings({ lists: { ...app.doc.settings.lists, [which]: words } }));
  });
}

/** @param {Blob} file */
async function pixelsOf(file) {
  const image = new Image();
  const url = URL.createObjectURL(file);
  try {
    // Loading reads only the header, so a huge image is refused before it is decoded.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("That image could not be opened. Try a PNG or a JPEG."));
      image.src = url;
    });
    const area = image.naturalWidth * image.naturalHeight;
    if (area > MOST_PIXELS) throw new Error("That image is over 50 megapixels. Crop it to the board.");
    await image.decode().catch(() => {}); // Only so that drawing does not decode on the main thread.
    return scaled(image, Math.min(1, Math.sqrt(PIXELS_READ / area)));
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** @param {HTMLImageElement} image @param {number} scale */
function scaled(image, scale) {
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.floor(side * scale) || 1);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return { width, height, bytes: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** @param {App} app */
export function watchPasteAndDrop(app) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (file) importFile(app, file);
    else if (text && !isTextField(event.target)) importText(app, text);
    else return;
    event.preventDefault();
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
