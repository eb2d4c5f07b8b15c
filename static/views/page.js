/** The whole page: the header, the open game, and whatever lies over them. */

import { importFile } from "../effects/importing.js";
import { switchGame } from "../state/games.js";
import { openDialog } from "../state/ui.js";
import { lazyView } from "./lazy.js";
import { html, nothing, render } from "./lit.js";
import { banners, toast } from "./messages.js";
import { choices, filePicker, iconButton } from "./parts.js";
import { wordleGame } from "./wordle/game.js";

/** @typedef {import("../main.js").App} App */

const masterGame = lazyView(async () => (await import("./master/game.js")).masterGame);
const dialogContent = lazyView(async () => (await import("./dialogs/dialogs.js")).dialogContent);

const root = document.documentElement;
const container = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {App} app */
export function draw(app) {
  applyTheme(app.doc.settings);
  render(page(app), container);
  const dialog = /** @type {HTMLDialogElement} */ (container.querySelector("dialog"));
  if (app.ui.dialog && !dialog.open) dialog.showModal();
  // A dialog's content can arrive after it has opened, too late for the browser to place the focus.
  if (document.activeElement === dialog)
    /** @type {HTMLElement | null} */ (dialog.querySelector("[autofocus]"))?.focus();
  if (!app.ui.dialog && dialog.open) dialog.close();
  root.dataset.start = "done";
  root.dataset.python = app.solver.status.state;
  root.dataset.offline = app.offline.state;
}

/** @param {import("../state/document.js").Settings} settings */
function applyTheme({ theme, contrast }) {
  const dark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  const wanted = dark ? "dark" : "light";
  root.toggleAttribute("data-contrast", contrast);
  if (root.dataset.theme === wanted) return;
  root.dataset.theme = wanted;
  const background = getComputedStyle(root).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

/** @param {App} app */
function page(app) {
  const { doc, ui, send } = app;
  const games = { wordle: "Wordle", master: "Guess the Word" };
  return html`
    <header>
      <h1><span class="logo" aria-hidden="true"></span><span class="name">Clutch</span></h1>
      <nav aria-label="Games">${choices("Game", games, doc.game, (game) => send(switchGame(game)), "tabs")}</nav>
      ${iconButton("undo", "Undo", app.undo, !app.canUndo)}
      ${iconButton("more", "Menu", () => send(openDialog("menu")))}
    </header>
    ${banners(app)}
    ${doc.game === "wordle" ? wordleGame(app) : masterGame(app)}
    ${toast(app)}
    <div hidden>${filePicker("import-file", "Screenshot or text file", (file) => importFile(app, file))}</div>
    <dialog aria-labelledby="dialog-title" @cancel=${close(app)} @click=${closeOnBackdrop(app)}>${ui.dialog ? dialogContent(app) : nothing}</dialog>`;
}

/** @type {(app: App) => () => void} */
const close = (app) => () => app.send(openDialog(null));

/** @type {(app: App) => (event: Event) => void} */
const closeOnBackdrop = (app) => (event) => {
  if (event.target === event.currentTarget) close(app)();
};
