/** Hands pasted text, files and pictures to Python. The browser only decodes and scales. */

/**
 * @typedef {import("../main.js").App} App
 * @typedef {import("../state/store.js").Upload} Upload
 * @typedef {import("../state/store.js").Action} Action
 */

/** One byte past the reader's limit is enough for it to refuse. */
const MOST_BYTES = 20 * 2 ** 20 + 1;
const MOST_PIXELS = 50_000_000;
const PIXELS_READ = 1_200_000;
const BLOCKED =
  "This browser will not let Clutch look at pictures. Allow this site to read canvas data, or type the guesses.";

/** @type {HTMLImageElement | undefined} The last picture, in case Python asks for a closer look. */
let lastImage;

/**
 * The nearest element with `data-take` names the action.
 * @type {(app: App, content: Blob | string, target?: EventTarget | null) => void}
 */
export function upload(app, content, target) {
  const scope = document.querySelector("dialog[open] .sheet") ?? document.getElementById("app");
  const taker = (target instanceof Element && target.closest("[data-take]")) || scope?.closest("[data-take]");
  const action = JSON.parse(taker?.getAttribute("data-take") ?? "");
  send(app, action, prepared(content));
}

/** @type {(app: App, wanted: {pixels: number, then: Action}) => void} */
export function lookCloser(app, wanted) {
  const image = lastImage;
  if (image)
    send(
      app,
      wanted.then,
      Promise.resolve().then(() => scaled(image, wanted.pixels)),
    );
}

/** @type {(app: App, action: Action, upload: Promise<Upload>) => void} */
function send(app, action, upload) {
  upload.catch(() => {}); // Its failure is said when its turn comes.
  app.send(() => ({ action, upload, label: "The import" }));
}

/** @type {(content: (Blob & {name?: string}) | string) => Promise<Upload>} */
async function prepared(content) {
  if (typeof content === "string") {
    return { facts: { is_text: true }, bytes: new TextEncoder().encode(content.slice(0, MOST_BYTES)) };
  }
  // Python names a picture that the browser cannot open, from its first bytes.
  lastImage = content.type.startsWith("image/") ? await imageIn(content) : undefined;
  if (lastImage) return scaled(lastImage, PIXELS_READ);
  const buffer = await content
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => Promise.reject(new Error("That file could not be opened.")));
  return { facts: { name: content.name ?? "" }, bytes: new Uint8Array(buffer) };
}

/** @param {HTMLImageElement} image */
const areaOf = (image) => image.naturalWidth * image.naturalHeight;

/** @param {Blob} file */
async function imageIn(file) {
  const image = new Image();
  const url = URL.createObjectURL(file);
  try {
    // Loading reads only the header, so a huge image is refused before it is decoded.
    const { type } = await new Promise((resolve) =>
      Object.assign(image, { onload: resolve, onerror: resolve, src: url }),
    );
    if (type === "error") return undefined;
    if (areaOf(image) > MOST_PIXELS) {
      throw new Error("That image is over 50 megapixels. Crop it, or take it at a lower resolution.");
    }
    await image.decode().catch(() => {}); // Only so that drawing does not decode on the main thread.
    return image;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** @type {(width: number, height: number, colour: string) => CanvasRenderingContext2D} */
function canvasOf(width, height, colour) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(BLOCKED);
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  return context;
}

/** A browser that resists fingerprinting gives back noise or blanks. Some only nudge a value, which does no harm. */
function isCanvasHonest() {
  const { data } = canvasOf(16, 16, "rgb(40, 120, 200)").getImageData(0, 0, 16, 16);
  return data.every((value, index) => Math.abs(value - [40, 120, 200, 255][index % 4]) < 8);
}

/** @type {(image: HTMLImageElement, mostPixels: number) => Upload} */
function scaled(image, mostPixels) {
  if (!isCanvasHonest()) throw new Error(BLOCKED);
  const scale = Math.min(1, Math.sqrt(mostPixels / areaOf(image)));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.floor(side * scale) || 1);
  const context = canvasOf(width, height, "#fff");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const bytes = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { facts: { size: [width, height], reduced: areaOf(image) > 2 * mostPixels }, bytes };
}

/**
 * A box's `data-paste` says that a paste replaces its text, or is an import unless it is a single word.
 * Text that matches the box's `data-imports` is an import in any case.
 * @param {App} app
 */
export function watchUploads(app) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const [file, text = "", { target }] = [data?.files[0], data?.getData("text/plain"), event];
    const box = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement ? target : null;
    const imports = box?.dataset.paste === "import" ? "\\S[\\s,]+\\S" : box?.dataset.imports;
    const isForTheBox = box && !file && !(imports && new RegExp(imports, "i").test(text));
    if (isForTheBox && box.dataset.paste && event.type === "paste") box.select();
    if (isForTheBox || !(file || text)) return;
    event.preventDefault();
    upload(app, file ?? text, event.type === "drop" ? target : null);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.[0]) return;
    upload(app, target.files[0], target);
    target.value = ""; // So that the same file can be chosen again.
  });
}
