/** The player's document: everything they entered, as saved. docs/formats.md describes it. */

/**
 * @typedef {object} Row
 * @property {string} word Up to five letters.
 * @property {string} marks Always five of b, y and g.
 * @property {boolean} [uncoloured] Typed, but its colours not yet set or confirmed.
 * @property {boolean} [preset] The colours came first, from bare squares, so typing leaves them.
 * @property {number[]} [doubts] Slots that a screenshot left uncertain.
 *
 * @typedef {{green: string[], yellow: string[], unguessed: string, left: number}} Known
 * @typedef {object} Shown What the player has asked to see in this game.
 * @property {boolean} words
 * @property {boolean} best
 * @property {boolean} nudge
 * @property {{position: string, ids: string[]}[]} hints
 *
 * @typedef {object} Board
 * @property {string} day The local date of the last change.
 * @property {"guesses" | "known"} entry
 * @property {Row[]} rows
 * @property {Known} known
 * @property {string[]} starred
 * @property {string[]} crossed
 * @property {Shown} shown
 *
 * @typedef {[word: string, matches: number]} Clue
 * @typedef {{words: string[], struck: string[], clues: Clue[], allowed: number, secret: string}} Solve
 * @typedef {{words: string[], secret: string, guesses: string[], allowed: number}} Play
 * @typedef {{mode: "solve" | "play" | "compare", solve: Solve, play: Play | null}} MasterGames
 *
 * @typedef {object} Settings
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} contrast
 * @property {boolean} hard
 * @property {boolean} traps
 * @property {{answers: string[], guesses: string[]}} lists Empty for the built-in words.
 *
 * @typedef {{board: Board} | {play: Play} | {solve: Solve}} Shelved
 * @typedef {object} Doc
 * @property {number} version
 * @property {"wordle" | "master"} game
 * @property {Board} board
 * @property {MasterGames} master
 * @property {Shelved[]} shelf Games that a link, an import or a fresh start displaced, newest first.
 * @property {Settings} settings
 */

export const VERSION = 1;
export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
export const SLOTS = [0, 1, 2, 3, 4];
export const MAX_ROWS = 6;
export const ALL_GREY = "bbbbb";
export const FALLOUT_TRIES = 4;

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {Board} */
export const blankBoard = () => ({
  day: today(),
  entry: "guesses",
  rows: [],
  known: { green: SLOTS.map(() => ""), yellow: SLOTS.map(() => ""), unguessed: ALPHABET, left: 3 },
  starred: [],
  crossed: [],
  shown: { words: false, best: false, nudge: false, hints: [] },
});

/** @returns {Solve} */
export const blankSolve = () => ({ words: [], struck: [], clues: [], allowed: FALLOUT_TRIES, secret: "" });

/** @returns {Doc} */
export const blankDocument = () => ({
  version: VERSION,
  game: "wordle",
  board: blankBoard(),
  master: { mode: "solve", solve: blankSolve(), play: null },
  shelf: [],
  settings: {
    theme: "system",
    contrast: false,
    hard: false,
    traps: false,
    lists: { answers: [], guesses: [] },
  },
});

/** @param {Known} known */
export const isBlankKnown = (known) => ![...known.green, ...known.yellow].some(Boolean) && known.unguessed === ALPHABET;

/** @param {Board} board */
export const isBlank = (board) =>
  board.rows.length === 0 && isBlankKnown(board.known) && board.starred.length + board.crossed.length === 0;

/**
 * The rows that count: those above the first one still missing a letter.
 * @param {Board} board
 */
export function fullRows({ rows }) {
  const unfinished = rows.findIndex((row) => row.word.length < SLOTS.length);
  return unfinished < 0 ? rows : rows.slice(0, unfinished);
}

/** @param {Row} row */
export const rowText = (row) => `${row.word}:${row.marks}`;

/**
 * The clues in use, as one string.
 * @param {Board} board
 */
export function positionOf(board) {
  if (board.entry === "guesses") return fullRows(board).map(rowText).join();
  const { green, yellow, unguessed } = board.known;
  return [green, yellow, unguessed].join("/");
}
