/** Known letters: a box for each slot's green, and one for its yellows. */

import { ALPHABET, MAX_ROWS, SLOTS } from "../../state/document.js";
import { chooseBox, setKnown } from "../../state/known.js";
import { html } from "../lit.js";
import { button, keepFocus, stepper } from "../parts.js";
import { clashesAt, clashOf } from "./clash.js";

/** @typedef {import("../../main.js").App} App */

const COLOURS = /** @type {const} */ ([
  { colour: "green", mark: "g", caption: "Is here" },
  { colour: "yellow", mark: "y", caption: "Not here" },
]);

/** @param {App} app */
export function knownLetters(app) {
  const { doc, ui, send } = app;
  const { known } = doc.board;
  const { target } = ui;
  const prompt = target
    ? `Tap the ${target.colour} letter for slot ${target.slot + 1}.`
    : "Tap a box to fill it, or a key to switch it off.";
  return html`<section class="entry known" aria-label="Known letters">
    ${COLOURS.map(
      (kind, row) => html`<div class="row" role="group" aria-label="${kind.colour} letters">
        <span class="gutter caption">${kind.caption}</span>${SLOTS.map((slot) => box(app, kind, row, slot))}
        <span class="gutter"></span>
      </div>`,
    )}
    <p class="prompt" aria-live="polite">${prompt}</p>
    <div class="controls">
      <span>${known.unguessed.length} unguessed</span>
      ${button("All", () => send(setKnown({ unguessed: ALPHABET })), "small")}
      ${button("None", () => send(setKnown({ unguessed: "" })), "small")}
    </div>
    <div class="controls">${stepper("Guesses left", known.left, [1, MAX_ROWS], (left) => send(setKnown({ left })))}</div>
  </section>`;
}

/** @type {(app: App, kind: (typeof COLOURS)[number], row: number, slot: number) => unknown} */
function box(app, { colour, mark }, row, slot) {
  const letters = app.doc.board.known[colour][slot];
  const chosen = app.ui.target?.colour === colour && app.ui.target.slot === slot;
  return html`<button type="button" class="tile marked box" data-testid="${colour}-${slot + 1}" data-kind=${mark}
    data-mark=${letters ? mark : ""} data-size=${Math.min(letters.length, 4)} ?data-cursor=${chosen}
    ?data-clash=${clashesAt(clashOf(app), row, slot)} aria-pressed=${chosen}
    aria-label="${colour} in slot ${slot + 1}: ${[...letters.toUpperCase()].join(" ") || "none"}"
    @mousedown=${keepFocus} @click=${() => app.send(chooseBox(colour, slot))}>${letters}</button>`;
}
