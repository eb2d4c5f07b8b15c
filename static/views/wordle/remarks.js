/** What is, or may be, wrong with the board, and the fixes on offer. None of it names a word that fits. */

import { isSettled } from "../../queries.js";
import { ALL_GREY, fullRows } from "../../state/document.js";
import { acceptDoubts, applyFix, confirmRows } from "../../state/rows.js";
import { openDialog, say, show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { button } from "../parts.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {{rows: import("../../state/document.js").Row[], description: string}} Fix
 */

/** @type {(app: App, name: string) => any} */
function fresh({ solver }, name) {
  const { value, stale } = solver.answer(name);
  return stale ? undefined : value;
}

/** @param {App} app */
export function fixButtons(app) {
  /** @type {Fix[]} */
  const fixes = fresh(app, "remarks")?.fixes ?? [];
  return html`<div class="fixes">${fixes.map(({ rows, description }) =>
    button(description, () => app.send(applyFix(rows), say(`${description}.`, true)), "small"),
  )}</div>`;
}

/** @type {(app: App, message: string) => unknown} */
export const conflictCard = (app, message) =>
  html`<div class="scroller" tabindex="0" role="group" aria-label="The clash">
    <div class="card problem"><p role="alert">${icon("warning")}${message}</p>${fixButtons(app)}</div>
  </div>`;

/**
 * One quiet line under the results. It takes its room from the foot of the list, so nothing moves.
 * @param {App} app
 */
export function remark(app) {
  const line = remarkLine(app);
  return html`<div class="remark" role="status">${line ? html`<p>${line.text}</p>${line.action}` : nothing}</div>`;
}

/** @type {(app: App) => {text: string, action?: unknown} | undefined} */
function remarkLine(app) {
  const { doc, ui, send, solver } = app;
  const onBoard = doc.board.entry === "guesses";
  if (ui.editing) return { text: "Type over the outlined letter, or tap another." };
  if (onBoard && doc.board.rows.some((row) => row.doubts?.length)) {
    const action = button("They’re right", () => send(acceptDoubts), "quiet small");
    return { text: "Check the tiles marked ?", action };
  }
  const remarks = fresh(app, "remarks");
  if (solver.answer("fit").value?.conflict) return;
  const unlisted = remarks?.unlisted.join(", ").toUpperCase();
  const note = unlisted && `Not in the word list, but counted: ${unlisted}`;
  const last = fullRows(doc.board).at(-1);
  if (onBoard && last?.uncoloured) {
    const action = button(
      last.marks === ALL_GREY ? "It’s all grey" : "It’s right",
      () => send(confirmRows),
      "quiet small",
    );
    return { text: note || "Tap a tile to change its colour.", action };
  }
  if (remarks?.wordless && isSettled(app)) {
    const action = remarks.fixes.length ? button("See fixes", () => send(openDialog("fixes")), "quiet small") : nothing;
    return { text: "No word in the list fits. Is a tile off?", action };
  }
  if (solver.answer("fit").value?.ending === "lost" && isSettled(app) && ui.tab !== "best") {
    return { text: "Out of guesses.", action: button("Review", () => send(show({ tab: "best" })), "quiet small") };
  }
  const warning = fresh(app, "trap")?.warning;
  if (warning) return { text: warning };
  if (note) return { text: note };
}
