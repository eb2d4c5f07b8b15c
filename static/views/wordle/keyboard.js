/** The keyboard grid. Its keys show what is known of each letter. */

import { moveFocus, pressErase, pressLetter } from "../../effects/keys.js";
import { show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { keepFocus, MARK_NAMES, percent } from "../parts.js";

/** @typedef {import("../../main.js").App} App */

export const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** @param {App} app */
export function mainKeyboard(app) {
  const fold = html`<button type="button" class="key wide" aria-label="Hide the keyboard" tabindex="-1"
    @click=${() => app.send(show({ folded: true, editing: null, target: null }))}>${icon("fold")}</button>`;
  return keyboard(app, "key", fold);
}

/**
 * @param {App} app
 * @param {string} name Sets one keyboard apart from another in the document.
 * @param {unknown} corner What goes left of Z.
 */
export function keyboard(app, name, corner) {
  const [top, middle, bottom] = KEY_ROWS.map((letters) => [...letters].map((letter) => key(app, name, letter)));
  return html`<div class="keyboard" role="toolbar" aria-label="Keyboard" @mousedown=${keepFocus}
    @keydown=${(/** @type {KeyboardEvent} */ event) => moveFocus(event, KEY_ROWS[0].length)}>
    <div>${top}</div>
    <div>${middle}</div>
    <div>${corner}${bottom}<button type="button" class="key wide" aria-label="Erase" tabindex="-1"
      @click=${() => pressErase(app)}>${icon("erase")}</button></div>
  </div>`;
}

/** @type {(app: App, name: string, letter: string) => unknown} */
function key(app, name, letter) {
  const { doc, ui, solver } = app;
  const toggles = doc.board.entry === "known" && !ui.target && name === "key";
  const on = doc.board.known.unguessed.includes(letter);
  const mark = solver.answer("fit").value?.keys?.[letter] ?? (toggles && !on ? "b" : "");
  const heat = solver.answer("hints").value?.hints.find((/** @type {any} */ hint) => hint.heat)?.heat[letter];
  const facts = [letter.toUpperCase(), MARK_NAMES[mark], heat && `worth testing: ${percent(heat)}`];
  return html`<button type="button" class="key marked" data-testid="${name}-${letter}" data-mark=${mark}
    aria-label=${facts.filter(Boolean).join(", ")} aria-pressed=${toggles ? on : nothing}
    tabindex=${letter === "q" ? 0 : -1} ?data-heat=${heat} .style=${heat ? `--heat:${heat}` : ""}
    @click=${() => pressLetter(app, letter)}>${letter}</button>`;
}
