/** One board's share of a game's rows. With several, a row has marks for each, and `-` where it has none. */

/**
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Row} Row
 */

const NONE = "-";

/** @param {Game} game */
export const hasSeveral = (game) => game.variant.boards > 1;

/**
 * The board that the player is working on, from 0.
 * @param {Game} game
 */
export const chosenBoard = (game) => game.board ?? 0;

/** @param {Game} game */
export const boardNumbers = (game) => [...game.boards.keys()];

/** @param {Game} game */
export const noMarks = (game) => game.boards.map(() => NONE).join("/");

/**
 * A letter starts green where an earlier row has it green.
 * @type {(earlier: Row[], word: string, length: number) => Row}
 */
export function startingRow(earlier, word, length) {
  const isGreen = (/** @type {number} */ slot) =>
    earlier.some((row) => row.word[slot] === word[slot] && row.marks[slot] === "g");
  const marks = [...word].map((_, slot) => (isGreen(slot) ? "g" : "b")).join("");
  return { word, marks: marks.padEnd(length, "b"), uncoloured: true };
}

/** @type {(row: Row | undefined, length: number) => boolean} */
const wins = (row, length) => row?.word.length === length && !row.uncoloured && row.marks === "g".repeat(length);

/**
 * The rows as a game of that board alone would have them. A board of several takes none after it is solved.
 * @type {(game: Game, board?: number) => Row[]}
 */
export function rowsOn(game, board = chosenBoard(game)) {
  if (!hasSeveral(game)) return game.rows;
  /** @type {Row[]} */
  const rows = [];
  const { length } = game.variant;
  for (const { word, marks, doubts, preset } of game.rows) {
    if (wins(rows.at(-1), length)) break;
    const own = marks.split("/")[board];
    rows.push(
      own === NONE
        ? startingRow(rows, word, length)
        : { word, marks: own, ...(doubts && { doubts }), ...(preset && { preset }) },
    );
  }
  return rows;
}

/** @type {(game: Game, board?: number) => boolean} */
export const isSolved = (game, board) => wins(rowsOn(game, board).at(-1), game.variant.length);

/**
 * The first full row that the board has no colours for, or -1.
 * @type {(game: Game, board?: number) => number}
 */
export function waitingRow(game, board) {
  const rows = game.entry === "known" ? [] : rowsOn(game, board);
  const index = rows.findIndex((row) => row.uncoloured || row.word.length < game.variant.length);
  return rows[index]?.word.length === game.variant.length ? index : -1;
}

/**
 * Going round from the chosen board, the first other one that passes the test.
 * @type {(game: Game, test: (board: number) => boolean) => number | undefined}
 */
export const nextBoard = (game, test) =>
  boardNumbers(game)
    .map((step) => (chosenBoard(game) + step) % game.boards.length)
    .slice(1)
    .find(test);

/** @param {Game} game */
export const nextWaiting = (game) => nextBoard(game, (board) => waitingRow(game, board) >= 0);

/** @param {Game} game */
export const nextUnsolved = (game) => nextWaiting(game) ?? nextBoard(game, (board) => !isSolved(game, board));

/**
 * Colours a row on the chosen board.
 * @type {(game: Game, index: number, marks: string) => void}
 */
export function setMarks(game, index, marks) {
  const row = game.rows[index];
  row.marks = row.marks.split("/").with(chosenBoard(game), marks).join("/");
  delete row.uncoloured;
}

/**
 * Respells and colours the first rows, on the chosen board.
 * @type {(game: Game, rows: Row[]) => void}
 */
export function setRows(game, rows) {
  for (const [index, { word, marks }] of rows.entries()) {
    game.rows[index].word = word;
    setMarks(game, index, marks);
  }
}

/**
 * The rows that every board has its colours for, as Python, links and the history have them.
 * @type {(game: Game) => {word: string, marks: string}[]}
 */
export function wholeRows(game) {
  const boards = boardNumbers(game).map((board) => rowsOn(game, board));
  const isReady = (/** @type {number} */ index) =>
    game.rows[index].word.length === game.variant.length &&
    boards.some((rows) => rows[index]) &&
    !boards.some((rows) => rows[index]?.uncoloured);
  const end = game.rows.findIndex((_, index) => !isReady(index));
  return game.rows
    .slice(0, end < 0 ? undefined : end)
    .map(({ word }, index) => ({ word, marks: boards.map((rows) => rows[index]?.marks ?? NONE).join("/") }));
}
