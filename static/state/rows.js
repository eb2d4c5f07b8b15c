/** Typing and colouring the guesses. */

import {
  boardNumbers,
  chosenBoard,
  hasSeveral,
  isSolved,
  nextBoard,
  nextUnsolved,
  nextWaiting,
  noMarks,
  rowsOn,
  setMarks,
  startingRow,
  waitingRow,
} from "./boards.js";
import { eraseInCorrection, typeInCorrection } from "./correcting.js";
import { allGrey, fullRows, withChar } from "./document.js";
import { enterBoard, say } from "./ui.js";
import { capitals } from "./values.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Row} Row
 */

/** @type {Record<string, string>} */
const NEXT_MARK = { b: "y", y: "g", g: "b" };
/** A word that is typed again with no more letters changed than this is the same guess, mended. */
const MOST_LETTERS_MENDED = 2;

/** @param {number} tries */
const outOfRows = (tries) => say(`All ${tries} rows are full. For more tries, tap Wordle at the top.`);

/** @type {(game: Game, index: number, word: string) => Row} */
export const uncolouredRow = (game, index, word) =>
  hasSeveral(game) ? { word, marks: noMarks(game) } : startingRow(game.rows.slice(0, index), word, game.variant.length);

/** @type {(game: Game, row: Row) => boolean} */
export const isBare = (game, row) => Boolean(row.uncoloured) || row.marks === noMarks(game);

/** @type {(board: number | undefined) => Action} */
export const chooseBoard =
  (board) =>
  ({ doc, ui }) => {
    if (board === undefined) return;
    doc.wordle.board = board;
    Object.assign(ui, { colouring: 0, editing: null });
  };

/**
 * A solved board gives way to one that still needs the player.
 * @type {Action}
 */
export const stepAside = (state) => {
  if (isSolved(state.doc.wordle)) chooseBoard(nextUnsolved(state.doc.wordle))(state);
};

/**
 * A new guess is coloured in the order that the game shows its boards.
 * @type {Action}
 */
const startColouring = (state) => {
  const game = state.doc.wordle;
  if (hasSeveral(game)) chooseBoard(boardNumbers(game).find((board) => waitingRow(game, board) >= 0))(state);
};

/** @type {Action} */
export const endColouring = (state) => {
  const before = chosenBoard(state.doc.wordle);
  state.ui.colouring = 0;
  stepAside(state);
  if (chosenBoard(state.doc.wordle) !== before) say(`Board ${before + 1} is solved.`)(state);
};

/** @type {(letter: string) => Action} */
export const typeLetter = (letter) => (state) => {
  if ((state.ui.editing?.awaits ?? letter) !== letter) state.ui.editing = null;
  if (state.ui.editing) return typeInCorrection(letter)(state);
  const game = state.doc.wordle;
  const index = fullRows(game).length;
  if (index === game.variant.tries) return outOfRows(index)(state);
  stepAside(state);
  const row = game.rows[index] ?? uncolouredRow(game, index, "");
  const word = row.word + letter;
  const { mended } = state.ui;
  if (!mended?.startsWith(word, 1)) state.ui.mended = null;
  else if (word === mended.slice(1) && row.uncoloured) {
    game.rows.splice(index, 1);
    state.ui.mended = null;
    return say(`That was the rest of ${capitals(mended)}, which is on the board.`, true)(state);
  }
  game.rows[index] = row.uncoloured ? uncolouredRow(game, index, word) : { ...row, word };
  enterBoard(state);
  if (word.length < game.variant.length) return;
  restoreColours(index)(state);
  startColouring(state);
};

/** @type {(index: number) => Action} */
const restoreColours = (index) => (state) => {
  const { erased } = state.ui;
  const { rows } = state.doc.wordle;
  state.ui.erased = null;
  if (erased?.index !== index || !isBare(state.doc.wordle, rows[index])) return;
  if ([...erased.word].filter((letter, slot) => letter !== rows[index].word[slot]).length > MOST_LETTERS_MENDED) return;
  rows[index] = { word: rows[index].word, marks: erased.marks };
  say(`Row ${index + 1} has its colours back.`)(state);
};

/**
 * A row keeps its colours until its last letter goes.
 * @type {Action}
 */
export const erase = (state) => {
  if (state.ui.editing) return eraseInCorrection(state);
  const game = state.doc.wordle;
  const next = fullRows(game).length;
  const index = game.rows[next]?.word || next === 0 ? next : next - 1;
  const row = game.rows[index];
  if (!row) return;
  // A solved board does not show the later rows, and nothing is erased unseen.
  if (!rowsOn(game)[index]) chooseBoard(nextBoard(game, (board) => index < rowsOn(game, board).length))(state);
  enterBoard(state);
  if (!row.word) return void game.rows.splice(index, 1);
  const coloured = !isBare(game, row) && row.marks !== allGrey(game.variant);
  if (coloured && index < next) state.ui.erased = { index, word: row.word, marks: row.marks };
  row.word = row.word.slice(0, -1);
  if (row.doubts) row.doubts = row.doubts.filter((slot) => slot < row.word.length);
  if (row.uncoloured) game.rows[index] = uncolouredRow(game, index, row.word);
  if (row.word || row.preset) return;
  game.rows.splice(index, 1);
  if (coloured) say(`Row ${index + 1} is erased, with its colours.`)(state);
};

/** @type {(index: number, slot: number) => Action} */
export const cycleMark =
  (index, slot) =>
  ({ doc, ui }) => {
    const { marks } = rowsOn(doc.wordle)[index];
    setMarks(doc.wordle, index, withChar(marks, slot, NEXT_MARK[marks[slot]]));
    ui.colouring += 1;
  };

/**
 * The player says that the first row that waits for its colours has them already. The next board follows.
 * @type {Action}
 */
export const confirmRow = (state) => {
  const game = state.doc.wordle;
  const full = fullRows(game);
  const [waiting, short] = [waitingRow(game), game.rows[full.length]?.word];
  if (waiting >= 0) setMarks(game, waiting, rowsOn(game)[waiting].marks);
  else if (short && !state.ui.editing) {
    const count = `Row ${full.length + 1} has ${short.length} of its ${game.variant.length} letters.`;
    say(`${count} For words of another length, tap Wordle at the top.`)(state);
  }
  Object.assign(state.ui, { colouring: 0, editing: null });
  if (waitingRow(game) < 0) chooseBoard(nextWaiting(game))(state);
  stepAside(state);
};

/** @type {Action} */
export const acceptDoubts = ({ doc }) => {
  for (const row of doc.wordle.rows) delete row.doubts;
};

/**
 * Put a suggested word in the next row, in place of any letters begun there.
 * @type {(word: string) => Action}
 */
export const playWord = (word) => (state) => {
  const game = state.doc.wordle;
  const index = fullRows(game).length;
  if (game.rows[index - 1]?.word === word && isBare(game, game.rows[index - 1])) return;
  if (index === game.variant.tries) return outOfRows(index)(state);
  const begun = game.rows[index];
  game.rows[index] = begun?.preset ? { ...begun, word } : uncolouredRow(game, index, word);
  startColouring(state);
  Object.assign(state.ui, { editing: null, dialog: null });
  enterBoard(state);
};
