/** The guesses. The board keeps one height however many rows it has, so typing moves nothing. */

import { moveFocus } from "../../effects/keys.js";
import { fullRows, MAX_ROWS, SLOTS } from "../../state/document.js";
import { startBoard } from "../../state/games.js";
import { confirmRows, cycleMark, editRow, removeRow } from "../../state/rows.js";
import { show } from "../../state/ui.js";
import { html, nothing } from "../lit.js";
import { button, iconButton, keepFocus, MARK_NAMES } from "../parts.js";
import { clashesAt, clashOf } from "./clash.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../state/document.js").Row} Row
 */

const EXAMPLE = [
  { word: "slate", marks: "bbybb" },
  { word: "chair", marks: "yyybb" },
  { word: "poach", marks: "bgyyy" },
];

/** @param {App} app */
export function board(app) {
  const { doc, ui, send, solver } = app;
  const { rows } = doc.board;
  const next = fullRows(doc.board).length;
  const won = solver.answer("fit").value?.ending === "won";
  const needsNext = next === rows.length && next < MAX_ROWS && !won && !(ui.folded && next > 0);
  const shown = needsNext ? [...rows, { word: "", marks: "bbbbb" }] : rows;
  const cursor = ui.editing ?? { row: next, slot: rows[next]?.word.length ?? 0 };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => ui.editing || moveFocus(event, SLOTS.length, ".tile");
  const intro = html`<div class="intro">
    <p>Type your guesses, then tap the tiles to colour them.</p>
    ${button("Try an example", () => send(startBoard({ rows: structuredClone(EXAMPLE) })))}
  </div>`;
  const unused = Array.from({ length: MAX_ROWS - shown.length }, () => html`<div class="row unused"></div>`);
  return html`<section class="entry board" aria-label="Your guesses" @keydown=${onKey}>
    ${shown.map((row, index) => rowView(app, row, index, cursor))}${rows.length ? unused : intro}
  </section>`;
}

/** @type {(app: App, row: Row, index: number, cursor: {row: number, slot: number}) => unknown} */
function rowView(app, row, index, cursor) {
  const { ui, send, doc } = app;
  const name = `row ${index + 1}`;
  const editing = ui.editing?.row === index;
  const exists = index < doc.board.rows.length;
  const edit = exists ? iconButton("edit", `Correct ${name}`, () => send(editRow(index))) : nothing;
  return html`<div class="row" role="group" aria-label=${name} ?data-editing=${editing}>
    <span class="gutter">${editing ? iconButton("remove", `Remove ${name}`, () => send(removeRow(index))) : nothing}</span>
    ${SLOTS.map((slot) => tile(app, row, index, slot, cursor.row === index && cursor.slot === slot))}
    <span class="gutter">${editing ? iconButton("done", `Finish ${name}`, () => send(confirmRows)) : edit}</span>
  </div>`;
}

/** @type {(app: App, row: Row, index: number, slot: number, hasCursor: boolean) => unknown} */
function tile(app, row, index, slot, hasCursor) {
  const { ui, send } = app;
  const letter = row.word[slot] ?? "";
  const mark = letter || row.preset ? row.marks[slot] : "";
  const clashes = clashesAt(clashOf(app), index, slot);
  const doubtful = Boolean(row.doubts?.includes(slot));
  const facts = [letter.toUpperCase() || "empty", MARK_NAMES[mark], clashes && "clashes", doubtful && "please check"];
  const onTap = () => {
    if (ui.editing?.row === index && !hasCursor) send(editRow(index, slot));
    else send(mark ? cycleMark(index, slot) : show({ folded: false, editing: null }));
  };
  return html`<button type="button" class="tile marked" data-testid="tile" data-letter=${letter} data-mark=${mark}
    ?data-cursor=${hasCursor} ?data-clash=${clashes} ?data-doubt=${doubtful} tabindex=${slot === 0 ? 0 : -1}
    aria-label="Letter ${slot + 1}: ${facts.filter(Boolean).join(", ")}"
    @mousedown=${keepFocus} @click=${onTap}>${letter}</button>`;
}
