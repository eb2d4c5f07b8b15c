/** The rows of the game on screen. With several boards, a row has marks for each, and `-` where it has none. */

/**
 * As far as typing and colouring need to know. `clutch/page/document.py` has the rest.
 * @typedef {{word: string, marks: string, uncoloured?: boolean, preset?: boolean, doubts?: number[], corrected?: boolean}} Row
 * @typedef {object} Game
 * @property {{length: number, tries: number, boards: number}} variant
 * @property {Row[]} rows
 * @property {number} [board] The one being worked on, from 0.
 * @property {boolean} [lost]
 * @property {string[]} [secrets] In practice, where Python colours the rows.
 */

const NONE = "-";

/**
 * Null unless a board of guesses is open.
 * @type {(state: import("../state/parts.js").State) => Game | null}
 */
export function gameIn(state) {
  const game = ["wordle", "practice"].includes(state.open) && state[state.open];
  const isWhole = Array.isArray(game?.rows) && Number.isInteger(game.variant?.length) && game.rows.every(isRow);
  return isWhole && game.entry !== "known" ? game : null;
}

/** @param {any} row */
const isRow = (row) => typeof row?.word === "string" && typeof row.marks === "string";

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Game} game */
export const chosenBoard = (game) => game.board ?? 0;

/**
 * The row that the next letter goes in.
 * @param {Game} game
 */
export function nextRow({ rows, variant }) {
  const unfinished = rows.findIndex((row) => row.word.length < variant.length);
  return unfinished < 0 ? rows.length : unfinished;
}

/** @param {Row} row */
export const isBare = (row) => Boolean(row.uncoloured) || !/[byg]/.test(row.marks);

/** @type {(game: Game, index: number, word: string) => Row} */
export function bareRow({ rows, variant }, index, word) {
  if (variant.boards > 1) return { word, marks: Array(variant.boards).fill(NONE).join("/") };
  return startingRow(rows.slice(0, index), word, variant.length);
}

/**
 * A letter starts green where an earlier row has it green.
 * @type {(earlier: Row[], word: string, length: number) => Row}
 */
function startingRow(earlier, word, length) {
  const isGreen = (/** @type {number} */ slot) =>
    slot < word.length && earlier.some((row) => row.word[slot] === word[slot] && row.marks[slot] === "g");
  const marks = upTo(length).map((slot) => (isGreen(slot) ? "g" : "b"));
  return { word, marks: marks.join(""), uncoloured: true };
}

/** @type {(row: Row | undefined, length: number) => boolean} */
const wins = (row, length) => row?.word.length === length && !row.uncoloured && row.marks === "g".repeat(length);

/**
 * The rows as a game of that board alone would have them. A board of several takes none after it is solved.
 * @type {(game: Game, board?: number) => Row[]}
 */
export function rowsOn(game, board = chosenBoard(game)) {
  const { length, boards } = game.variant;
  if (boards === 1) return game.rows;
  /** @type {Row[]} */
  const rows = [];
  for (const row of game.rows) {
    if (wins(rows.at(-1), length)) break;
    const marks = row.marks.split("/")[board] ?? NONE;
    rows.push(marks === NONE ? { ...row, ...startingRow(rows, row.word, length) } : { ...row, marks });
  }
  return rows;
}

/**
 * The first full row that the board has no colours for, or -1.
 * @type {(game: Game, board?: number) => number}
 */
export const waitingRow = (game, board) =>
  rowsOn(game, board)
    .slice(0, nextRow(game))
    .findIndex((row) => row.uncoloured);

/** @type {(game: Game, board?: number) => boolean} */
export function isSolved(game, board) {
  const waiting = waitingRow(game, board);
  const coloured = rowsOn(game, board).slice(0, waiting < 0 ? nextRow(game) : waiting);
  return coloured.some((row) => wins(row, game.variant.length));
}

/** @param {Game} game */
export const isOver = (game) => Boolean(game.lost) || upTo(game.variant.boards).every((board) => isSolved(game, board));

/**
 * Going round from the chosen board, the first that waits for colours, or else the first that is not solved.
 * @param {Game} game
 */
export function boardInNeed(game) {
  const boards = upTo(game.variant.boards).map((step) => (chosenBoard(game) + step) % game.variant.boards);
  const waiting = boards.find((board) => waitingRow(game, board) >= 0);
  return waiting ?? boards.find((board) => !isSolved(game, board)) ?? chosenBoard(game);
}

/** @type {(game: Game, index: number, row: Row) => Game} */
export const withRow = (game, index, row) => ({ ...game, rows: game.rows.toSpliced(index, 1, row) });

/**
 * Colours a row on the chosen board.
 * @type {(game: Game, index: number, marks: string) => Game}
 */
export function withMarks(game, index, marks) {
  const { uncoloured: _, ...row } = game.rows[index];
  return withRow(game, index, { ...row, marks: row.marks.split("/").with(chosenBoard(game), marks).join("/") });
}

/** @type {(text: string, index: number, char: string) => string} */
export const withChar = (text, index, char) => text.slice(0, index) + char + text.slice(index + 1);
