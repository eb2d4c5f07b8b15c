/** Correcting a guess. Letters are typed over in place, so the colours stay, and it ends with the last of them. */

import { hasSeveral, setRows } from "./boards.js";
import { colouredRows, withChar } from "./document.js";
import { enterBoard, say } from "./ui.js";

/** @typedef {import("./store.js").Action} Action */

/**
 * With no slot, the whole word is open, unless a screenshot left a letter in doubt.
 * @type {(row: number, slot?: number) => Action}
 */
export const correct = (row, chosen) => (state) => {
  const { word, doubts } = state.doc.wordle.rows[row];
  const slot = chosen ?? doubts?.[0];
  const last = Math.max(0, word.length - 1);
  const span = slot === undefined ? { slot: 0, last } : { slot: Math.min(slot, last), last: Math.min(slot, last) };
  enterBoard(state);
  state.ui.editing = { row, ...span, erased: false };
};

/** @type {(letter: string) => Action} */
export const typeInCorrection =
  (letter) =>
  ({ doc, ui }) => {
    if (!ui.editing) return;
    const { slot, erased, awaits } = ui.editing;
    const row = doc.wordle.rows[ui.editing.row];
    const old = row.word[slot];
    // Whoever types the letter that is there already is typing the word again.
    const retypes = letter === old && !erased && !row.doubts?.includes(slot);
    const last = retypes ? row.word.length - 1 : ui.editing.last;
    row.word = withChar(row.word, slot, letter);
    if (row.doubts) row.doubts = row.doubts.filter((each) => each !== slot);
    const next = { row: ui.editing.row, slot: slot + 1, last, erased };
    if (slot < last) ui.editing = next;
    else if (letter === row.word[slot + 1] && !awaits)
      ui.editing = { ...next, last: slot + 1, erased: false, awaits: old };
    else Object.assign(ui, { editing: null, mended: slot === 0 ? row.word : null });
  };

/**
 * The letters only look gone until others are typed, so that leaving the correction loses none.
 * @type {Action}
 */
export const eraseInCorrection = ({ ui: { editing } }) => {
  if (!editing) return;
  const { slot, last, erased } = editing;
  if (erased) editing.slot = Math.max(0, slot - 1);
  else if (slot < last) editing.slot = slot ? slot - 1 : last;
  if (!erased && slot > 0 && slot < last) editing.last = editing.slot;
  editing.erased = true;
  delete editing.awaits;
};

/** @type {(step: number) => Action} */
export const moveCursor = (step) => (state) => {
  const { editing } = state.ui;
  if (editing) correct(editing.row, Math.max(0, editing.slot + step))(state);
};

/** @type {(index: number) => Action} */
export const removeRow = (index) => (state) => {
  state.doc.wordle.rows.splice(index, 1);
  state.ui.editing = null;
  say(`Row ${index + 1} removed.`, true)(state);
};

/** @type {(fix: import("../python/messages.js").Repair) => Action} */
export const applyFix =
  ({ rows }) =>
  (state) => {
    const game = state.doc.wordle;
    if (hasSeveral(game)) setRows(game, rows);
    else game.rows.splice(0, colouredRows(game).length, ...rows.map((row) => ({ ...row })));
    Object.assign(state.ui, { colouring: 0, editing: null, dialog: null });
    say("Mended.", true)(state);
  };
