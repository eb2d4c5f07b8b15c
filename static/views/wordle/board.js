/** The guesses: large while they are entered, and small while the results are read. */

import { html, nothing } from "lit-html";
import { moveFocus } from "../../effects/keys.js";
import { hasSeveral, isSolved, rowsOn } from "../../state/boards.js";
import { correct, removeRow } from "../../state/correcting.js";
import { allGrey, fullRows, PLAIN, slotsOf } from "../../state/document.js";
import { cycleMark, stepAside } from "../../state/rows.js";
import { openBoard, show } from "../../state/ui.js";
import { capitals } from "../../state/values.js";
import { icon } from "../icons.js";
import { button, iconButton, keepFocus, MARK_NAMES } from "../parts.js";
import { clashesAt, clashOf } from "./clash.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../state/document.js").Row} Row
 */

const NO_COLOUR = "not coloured yet";

/** @type {(app: App, reading: boolean) => unknown} */
export function board(app, reading) {
  const { doc, ui, send, fit } = app;
  const [rows, { variant }] = [rowsOn(doc.wordle), doc.wordle];
  const next = fullRows(doc.wordle).length;
  const canGuess = next < variant.tries && fit?.ending !== "won";
  const isOpen = canGuess && next === rows.length && !(hasSeveral(doc.wordle) && isSolved(doc.wordle));
  const shown = isOpen && !reading ? [...rows, { word: "", marks: allGrey(variant) }] : rows;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => ui.editing || moveFocus(event, variant.length, ".tile");
  const add = button(html`${icon("plus")}Guess`, () => send(stepAside, openBoard), "small");
  return html`<section class="entry board" aria-label="Your guesses" @keydown=${onKey}>
    ${shown.map((row, index) => (reading ? smallRow(app, row, index) : rowView(app, row, index)))}${reading && canGuess ? add : nothing}
    ${ui.roomy && !hasSeveral(doc.wordle) ? spareRows(variant, shown.length) : nothing}
  </section>`;
}

/**
 * A wide screen keeps room for a whole board, so that the keys never move. The tries to come fill it.
 * @type {(variant: App["doc"]["wordle"]["variant"], used: number) => unknown}
 */
const spareRows = (variant, used) =>
  Array.from(
    { length: Math.min(variant.tries, PLAIN.tries) - used },
    () => html`<div class="row spare">${slotsOf(variant).map(() => html`<span class="tile marked"></span>`)}</div>`,
  );

/** @type {(app: App, row: Row, index: number) => unknown} */
function smallRow(app, row, index) {
  const marks = slotsOf(app.doc.wordle.variant).map((slot) => markAt(row, slot));
  const colours = row.uncoloured ? NO_COLOUR : marks.map((mark) => MARK_NAMES[mark]).join(", ");
  const spoken = `Row ${index + 1}, ${capitals(row.word)}: ${colours}`;
  return html`<button type="button" class="row" ?data-uncoloured=${row.uncoloured}
    @click=${() => app.send(openBoard)}><span class="unseen">${spoken}</span>${marks.map(
      (
        mark,
        slot,
      ) => html`<span class="tile marked" aria-hidden="true" data-testid="tile" data-letter=${row.word[slot] ?? ""}
        data-mark=${mark} ?data-clash=${clashesAt(clashOf(app), index, slot)}>${row.word[slot]}</span>`,
    )}</button>`;
}

/**
 * An erased letter leaves its colour behind for the next.
 * @type {(row: Row, slot: number) => string}
 */
const markAt = ({ word, marks, preset, uncoloured }, slot) =>
  word[slot] || preset || (word && !uncoloured && marks[slot] !== "b") ? marks[slot] : "";

/** @type {(app: App, row: Row, index: number) => unknown} */
function rowView(app, row, index) {
  const { ui, send, doc } = app;
  const name = `row ${index + 1}`;
  const tiles = slotsOf(doc.wordle.variant).map((slot) => tile(app, row, index, slot));
  const editing = ui.editing?.row === index;
  let [before, after] = /** @type {unknown[]} */ ([nothing, nothing]);
  if (editing) {
    before = iconButton("remove", `Remove ${name}`, () => send(removeRow(index)));
    after = iconButton("done", `Finish ${name}`, () => send(show({ editing: null })));
  } else if (index < rowsOn(doc.wordle).length)
    after = iconButton("edit", `Correct ${name}`, () => send(correct(index)));
  return html`<div class="row" role="group" aria-label=${name} ?data-uncoloured=${row.uncoloured}>
    <span class="gutter">${before}</span>${tiles}<span class="gutter">${after}</span>
  </div>`;
}

/** @type {(app: App, row: Row, index: number, slot: number) => unknown} */
function tile(app, row, index, slot) {
  const { doc, ui, send } = app;
  const { editing } = ui;
  const open = editing?.row === index && slot >= editing.slot && slot <= editing.last;
  const letter = open && editing.erased ? "" : (row.word[slot] ?? "");
  const mark = markAt(row, slot);
  const typesHere = index === fullRows(doc.wordle).length && slot === row.word.length;
  const [clashes, doubtful] = [clashesAt(clashOf(app), index, slot), Boolean(row.doubts?.includes(slot))];
  const colour = row.uncoloured && mark === "b" ? NO_COLOUR : MARK_NAMES[mark];
  const facts = [capitals(letter) || "empty", colour, clashes && "clashes", doubtful && "please check"];
  const onTap = () => {
    if (editing) send(row.word[slot] ? correct(index, slot) : show({ editing: null }));
    else if (mark) send(cycleMark(index, slot));
  };
  return html`<button type="button" class="tile marked" data-testid="tile" data-letter=${letter} data-mark=${mark}
    ?data-cursor=${editing ? open && slot === editing.slot : typesHere} ?data-open=${open} ?data-clash=${clashes}
    ?data-doubt=${doubtful} data-repeat tabindex=${slot === 0 ? 0 : -1}
    aria-label="Letter ${slot + 1}: ${facts.filter(Boolean).join(", ")}"
    @mousedown=${keepFocus} @click=${onTap}>${letter}</button>`;
}
