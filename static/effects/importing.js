/** Hands pasted text, files and screenshots to Python's reader. The browser only decodes and scales. */

import { openLink, refuseLink } from "../links.js";
import { BUILT_IN, listsKey, today } from "../state/document.js";
import { applyList } from "../state/lists.js";
import { enterBoard, openDialog, show } from "../state/ui.js";
import { joinedPast, setList } from "../state/variants.js";
import { textIn } from "./files.js";
import { isTextField } from "./keys.js";
import { runTask } from "./tasks.js";

/** @typedef {import("../main.js").App} App */
/** @typedef {import("../python/messages.js").Imported} Imported */
/** @typedef {import("../python/messages.js").TextRequest} TextRequest */

/** One byte past the reader's limit is enough for it to refuse. */
const MOST_TEXT = 20 * 1024 * 1024 + 1;
const MOST_PIXELS = 50_000_000;
const PIXELS_READ = 1_200_000;
const BACKUP_START = /^\s*\{\s*"clutch"\s*:/;
const SOLUTION = /find_?secret_?word\w{0,20} ?[(=:]|\bclass Solution\b|\bdef \w{1,80}\([^)]{0,200}\bmaster\b/i;
const TEST_CASE = /^\s*(input:?\s*)?(secret\s*=\s*)?"[a-z]+"[\s,]*(word(s|list)\s*=\s*)?\[\s*"/i;

/** @param {App} app */
const variantOf = ({ doc }) => ({ ...doc.wordle.variant, ...BUILT_IN });

/** @type {(app: App) => TextRequest} */
const textRequest = (app) => ({
  variant: variantOf(app),
  expect: app.doc.open === "master" ? "master" : "anything",
  zero_based: app.ui.zeroBased,
});

/** @param {Blob} file */
const bytesOf = async (file) => new Uint8Array(await file.slice(0, MOST_TEXT).arrayBuffer());

/** @returns {never} For the parts that the first paint does without. */
function notDownloaded() {
  throw new Error("This part of Clutch did not download. Reload the page, and try again.");
}

/** @type {(app: App, file: Blob) => Promise<void>} */
const restore = async (app, file) => (await import("./backup.js").catch(notDownloaded)).restoreBackup(app, file);

/** @type {(app: App, text: string, signal: AbortSignal) => Promise<void>} */
const takeCode = async (app, text, signal) =>
  (await import("./judging.js").catch(notDownloaded)).takeCode(app, text, signal);

/** @type {(app: App, file: Blob) => void} */
export const importBackup = (app, file) => void runTask(app, "Restoring…", () => restore(app, file));

/** Only a phone's or a tablet's browser opens the camera for a file. */
export const hasCamera = () => matchMedia("(pointer: coarse)").matches;

/** @param {"photo" | "image" | "file"} kind On a phone, "photo" opens the camera. */
export const pickFile = (kind) => document.getElementById(`import-${kind}`)?.click();

/** @type {(app: App, imported: Imported, signal: AbortSignal) => Promise<void>} */
async function take(app, imported, signal) {
  const link = imported.link && openLink(imported.link, app.doc.settings);
  if (link) return app.send(openDialog(null), link);
  const { rows, typed, known, notes, words, clues, allowed, secret, unsure, bare } = imported.reading;
  if (rows.length || typed || known)
    return app.send((await import("../state/readings.js").catch(notDownloaded)).applyReading(imported));
  const request = { solve: app.doc.master.solve, found: { words, clues, allowed, secret, unsure, bare } };
  app.send(applyList(await app.solver.ask("read.join", request, { signal }), notes));
}

/** @type {(app: App, request: TextRequest, signal: AbortSignal, bytes?: Uint8Array) => Promise<void>} */
const takeText = async (app, request, signal, bytes) =>
  take(app, await app.solver.ask("read.text", request, { bytes, signal }), signal);

/** @type {(app: App, fragment: string) => void} */
export function followLink(app, fragment) {
  const open = openLink(fragment, app.doc.settings);
  if (open) return app.send(open);
  runTask(app, "Opening the link…", async (signal) => {
    try {
      await takeText(app, { text: fragment.slice(0, MOST_TEXT) }, signal);
      app.send(enterBoard);
    } catch (error) {
      if (!signal.aborted)
        app.send(refuseLink(/** @type {Error} */ (error).message.replace(/^./, (first) => first.toLowerCase())));
    }
  });
}

/** @type {(app: App, text: string) => void} */
export function importText(app, text) {
  if (BACKUP_START.test(text)) return importBackup(app, new Blob([text]));
  runTask(app, "Reading…", async (signal) => {
    if (SOLUTION.test(text)) return takeCode(app, text, signal);
    await takeText(app, { ...textRequest(app), text: text.slice(0, MOST_TEXT) }, signal);
  });
}

/** @type {(app: App, file: Blob) => void} */
export function importFile(app, file) {
  runTask(app, "Reading…", async (signal, onProgress) => {
    if (file.type.startsWith("image/")) return take(app, await readPicture(app, file, signal, onProgress), signal);
    const text = await textIn(file.slice(0, MOST_TEXT));
    if (BACKUP_START.test(text)) await restore(app, file);
    else if (SOLUTION.test(text)) await takeCode(app, text, signal);
    else await takeText(app, textRequest(app), signal, await bytesOf(file));
  });
}

/** @type {(app: App, role: "answers" | "guesses", file: Blob & {name?: string}) => void} */
export function importList(app, role, file) {
  runTask(app, "Reading…", async (signal) => {
    const { length: usual, language } = app.doc.wordle.variant;
    const options = { bytes: await bytesOf(file), signal };
    const { list, length, notes } = await app.solver.ask("read.list", { role, length: usual, language }, options);
    const newGame = length === usual ? [] : [`Its words have ${length} letters, so that is now the game.`];
    app.send(
      setList(role, { ...list, name: file.name ?? "" }, length),
      openDialog("lists"),
      show({ note: [...newGame, ...notes].join(" ") }),
    );
  });
}

/** @type {(app: App, file: Blob) => void} */
export function importPast(app, file) {
  runTask(app, "Reading…", async (signal) => {
    const [{ length, language, alphabet }, loaded] = [app.doc.wordle.variant, today()];
    const options = { bytes: await bytesOf(file), signal };
    const request = { length, language, alphabet, today: loaded };
    const { words, newest, notes } = await app.solver.ask("read.past", request, options);
    const before = app.doc.settings.lists[listsKey({ length, language })]?.past ?? null;
    const past = joinedPast([before, { words, loaded, newest: newest ?? undefined }]);
    const added = (past?.words.length ?? 0) - (before?.words.length ?? 0);
    const note = [`Answers added: ${added.toLocaleString("en")}.`, ...notes].join(" ");
    app.send(setList("past", past, length), openDialog("past"), show({ note, pastDraft: "" }));
  });
}

/** @type {(app: App, file: Blob, signal: AbortSignal, onProgress: (progress: number) => void) => Promise<Imported>} */
async function readPicture(app, file, signal, onProgress) {
  /** @param {import("../python/messages.js").Results["pictures.read"]} news */
  const onValue = (news) => "progress" in news && onProgress(news.progress);
  const image = await imageIn(file);
  const { bytes, ...size } = scaled(image, PIXELS_READ);
  const reduced = areaOf(image) > 2 * PIXELS_READ;
  const request = { ...size, variant: variantOf(app), reduced, wants_terminal: app.doc.open === "master" };
  let result = await app.solver.ask("pictures.read", request, { bytes, onValue, signal });
  if ("refusal" in result) {
    const { bytes, ...size } = scaled(image, result.pixels);
    result = await app.solver.ask("pictures.closer", { ...size, refusal: result.refusal }, { bytes, onValue, signal });
  }
  return /** @type {Imported} */ (result);
}

/** @param {HTMLImageElement} image */
const areaOf = (image) => image.naturalWidth * image.naturalHeight;

/** @param {Blob} file */
async function imageIn(file) {
  const image = new Image();
  const url = URL.createObjectURL(file);
  try {
    // Loading reads only the header, so a huge image is refused before it is decoded.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("That image could not be opened. Try a PNG or a JPEG."));
      image.src = url;
    });
    if (areaOf(image) > MOST_PIXELS)
      throw new Error("That image is over 50 megapixels. Crop it, or take it at a lower resolution.");
    await image.decode().catch(() => {}); // Only so that drawing does not decode on the main thread.
    return image;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** @param {HTMLImageElement} image @param {number} mostPixels */
function scaled(image, mostPixels) {
  const scale = Math.min(1, Math.sqrt(mostPixels / areaOf(image)));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.floor(side * scale) || 1);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return { width, height, bytes: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/**
 * Code belongs in My code, whichever other box it is pasted in, and a test does not.
 * @type {(app: App, text: string) => boolean}
 */
function isInTheWrongBox({ doc, ui }, text) {
  if (doc.open !== "master") return false;
  const isEditor = doc.master.mode === "code" && ui.dialog === null;
  return SOLUTION.test(text) ? !isEditor : isEditor && TEST_CASE.test(text);
}

/** @param {App} app */
export function watchPasteAndDrop(app) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const role = event.target instanceof Element && event.target.closest("[data-role=guesses]") ? "guesses" : "answers";
    const [{ dialog }, content] = [app.ui, file ?? (text && !isTextField(event.target) ? new Blob([text]) : null)];
    if (dialog === "lists" && content) importList(app, role, content);
    else if (dialog === "past" && content) importPast(app, content);
    else if (dialog === "history" && file) importBackup(app, file);
    else if (file) importFile(app, file);
    else if (text && (!isTextField(event.target) || isInTheWrongBox(app, text))) importText(app, text);
    else return;
    event.preventDefault();
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
