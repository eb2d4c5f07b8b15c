/** What the page says unasked: banners that wait for an answer, and toasts that pass. */

import { saveFile } from "../effects/exporting.js";
import { isBlank, today } from "../state/document.js";
import { freshStart, keepBoard } from "../state/games.js";
import { show } from "../state/ui.js";
import { html, nothing } from "./lit.js";
import { button, iconButton, progressBar } from "./parts.js";

/** @typedef {import("../main.js").App} App */

/** @type {(text: string, actions: unknown) => unknown} */
const banner = (text, actions) => html`<div class="banner"><p>${text}</p>${actions}</div>`;

/** @param {App} app */
export function banners({ doc, ui: { notice }, send, offline }) {
  const shown = [];
  if (notice) {
    const { text, unreadable } = notice;
    const save = unreadable && button("Save it", () => saveFile("clutch-saved.txt", new Blob([unreadable])), "quiet");
    shown.push(banner(text, [save || nothing, iconButton("close", "Dismiss", () => send(show({ notice: null })))]));
  }
  if (doc.game === "wordle" && doc.board.day < today() && !isBlank(doc.board)) {
    const fresh = button("Start fresh", () => send(freshStart), "quiet");
    shown.push(
      banner("This board is from an earlier day.", [fresh, iconButton("close", "Keep it", () => send(keepBoard))]),
    );
  }
  if (offline.hasUpdate) {
    shown.push(
      banner(
        "A new version is ready.",
        button("Update", () => offline.applyUpdate(), "quiet"),
      ),
    );
  }
  return html`<aside class="banners" aria-label="Notices" aria-live="polite">${shown}</aside>`;
}

/** @param {import("../state/ui.js").Ui["task"]} task */
export const taskLine = (task) =>
  task && html`<p>${task.label}</p>${progressBar(task.label, task.progress)}${button("Cancel", task.cancel, "quiet")}`;

/** @param {App} app */
export function toast({ ui, undo, canUndo }) {
  const undoButton = ui.toast?.undo && canUndo ? button("Undo", undo, "quiet") : nothing;
  const content = (!ui.dialog && taskLine(ui.task)) || (ui.toast && html`<p>${ui.toast.text}</p>${undoButton}`);
  return html`<div class="toasts" role="status">${content && html`<div class="toast">${content}</div>`}</div>`;
}
