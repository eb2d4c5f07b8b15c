/** The whole page: the header, the open game, and any dialog. */

import { html, nothing, render } from "lit-html";
import { importFile } from "../effects/importing.js";
import { openDialog } from "../state/ui.js";
import { icon } from "./icons.js";
import { lazyView } from "./lazy.js";
import { banners } from "./messages.js";
import { filePicker, GAME_NAMES, iconButton, TEXT_FILES, traitsOf } from "./parts.js";
import { wordleGame } from "./wordle/game.js";

/** @typedef {import("../main.js").App} App */

const masterGame = lazyView(async () => (await import("./master/game.js")).masterGame);
const dialogContent = lazyView(async () => (await import("./dialogs/dialogs.js")).dialogContent);

const root = document.documentElement;
const container = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {App} app */
export function draw(app) {
  dispatchEvent(new CustomEvent("looks", { detail: app.doc.settings }));
  render(page(app), container);
  const dialog = /** @type {HTMLDialogElement} */ (container.querySelector("dialog"));
  if (app.ui.dialog && !dialog.open) dialog.showModal();
  // A dialog's content can arrive after it has opened, too late for the browser to place the focus.
  if (document.activeElement === dialog)
    /** @type {HTMLElement | null} */ (dialog.querySelector("[autofocus]"))?.focus();
  if (!app.ui.dialog && dialog.open) dialog.close();
  keepCursorInView(app);
  if (app.ui.tab !== tab) container.querySelector(".panel")?.scrollTo(0, 0);
  tab = app.ui.tab;
  // Capitals would turn ß into two letters, and ı into another.
  root.toggleAttribute("data-small-letters", app.doc.open === "wordle" && /[ßı]/.test(app.doc.wordle.variant.alphabet));
  root.style.setProperty("--length", String(app.doc.wordle.variant.length));
  root.dataset.start = "done";
  root.dataset.python = app.solver.status.state;
  root.dataset.offline = app.offline.state;
}

/** @type {Element | null} */
let cursor = null;
let boardView = "";
let tab = "";

/**
 * A board of many rows scrolls, and follows the typing.
 * @param {App} app
 */
function keepCursorInView({ doc: { wordle: game } }) {
  const board = container.querySelector(".board");
  const now = board?.querySelector("[data-cursor]") ?? null;
  const view = [game.board, game.rows.length, board?.clientHeight].join();
  if (board && (now !== cursor || view !== boardView)) {
    if (now && board.scrollHeight > board.clientHeight) now.scrollIntoView({ block: "nearest" });
    else if (!now && game.variant.boards > 1) board.scrollTo(board.scrollWidth, board.scrollHeight);
  }
  [cursor, boardView] = [now, view];
}

/** @param {App} app */
function page(app) {
  const { doc, ui, send } = app;
  return html`
    <header>
      <h1><span class="logo" aria-hidden="true"></span><span class="name">Clutch</span></h1>
      ${gameButton(app)}
      ${iconButton("undo", "Undo", app.undo, { disabled: !app.canUndo, repeats: true })}
      ${iconButton("redo", "Redo", app.redo, { disabled: !app.canRedo, repeats: true })}
      ${iconButton("more", "Menu", () => send(openDialog("menu")))}
    </header>
    ${banners(app)}
    ${doc.open === "wordle" ? wordleGame(app) : masterGame(app)}
    <div hidden>${pickers(app)}</div>
    <dialog aria-labelledby="dialog-title" @cancel=${close(app)} @click=${closeOnBackdrop(app)}>${ui.dialog ? dialogContent(app) : nothing}</dialog>`;
}

/**
 * Android shows its photo picker only for an input that takes nothing but images.
 * @param {App} app
 */
const pickers = (app) => [
  filePicker("import-photo", "Photo", (file) => importFile(app, file), "image/*", "environment"),
  filePicker("import-image", "Screenshot", (file) => importFile(app, file), "image/*"),
  filePicker("import-file", "File", (file) => importFile(app, file), `image/*,${TEXT_FILES}`),
];

/**
 * Names the open game, and whatever sets it apart from the plain one.
 * @param {App} app
 */
function gameButton({ doc, send }) {
  const detail = doc.open === "wordle" && traitsOf(doc.wordle.variant).join(" · ");
  return html`<button type="button" class="game" data-testid="game" aria-haspopup="dialog" @click=${() => send(openDialog("game"))}>
    <span>${GAME_NAMES[doc.open]}${icon("fold")}</span>${detail ? html`<small>${detail}</small>` : nothing}
  </button>`;
}

/** @type {(app: App) => () => void} */
const close = (app) => () => app.send(openDialog(null));

/** @type {(app: App) => (event: Event) => void} */
const closeOnBackdrop = (app) => (event) => {
  if (event.target === event.currentTarget) close(app)();
};
