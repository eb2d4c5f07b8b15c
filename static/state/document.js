/** The player's document: everything they entered. docs/formats.md describes it. */

import { chosenBoard, hasSeveral, rowsOn, wholeRows } from "./boards.js";

/**
 * @typedef {{words: string[], loaded?: string, newest?: string}} Past With the days of its loading and its last answer.
 * @typedef {Required<Omit<import("../python/messages.js").Variant, "past">> & {past: Past | null}} Variant
 * @typedef {Pick<Variant, "answers" | "guesses" | "past">} Lists Null where the player has brought none.
 * @typedef {Omit<Variant, "alphabet" | keyof Lists>} Rules
 *
 * @typedef {object} Row
 * @property {string} word As many letters as have been typed.
 * @property {string} marks One of b, y and g for every slot. boards.js reads those of several boards.
 * @property {boolean} [uncoloured] Typed, but its colours not yet set or confirmed.
 * @property {boolean} [preset] The colours came first, from bare squares, so typing leaves them.
 * @property {number[]} [doubts] Slots that a screenshot left uncertain.
 *
 * @typedef {{green: string[], yellow: string[], unguessed: string}} Known
 * @typedef {{position: string, letters: string}} Pencil Letters supposed in their slots, with `_` in the others.
 *
 * @typedef {object} Board
 * @property {Known} known
 * @property {boolean} [listsUnguessed]
 * @property {string[]} starred
 * @property {string[]} crossed
 * @property {Pencil} [pencil]
 * @property {Pick<Shown, "words" | "nudge">} [shown] On one board of several, so that it spoils no other.
 *
 * @typedef {object} Shown What the player has asked to see in this game.
 * @property {boolean} words
 * @property {boolean} best
 * @property {boolean} nudge
 * @property {boolean} [sayable]
 * @property {{position: string, ids: string[]}[]} hints
 *
 * @typedef {object} Game
 * @property {Variant} variant
 * @property {string} day The local date of its first clue.
 * @property {string} [kept] The last day on which the player chose to go on with it.
 * @property {number} [started] The time of its first clue, which names it in the history.
 * @property {boolean} [guest] Not the player's own game, so it stays out of the history.
 * @property {string} [answer] What the player said it was.
 * @property {"guesses" | "known"} entry
 * @property {Row[]} rows
 * @property {number} left The guesses left, for known letters.
 * @property {Board[]} boards
 * @property {number} [board] The one being worked on.
 * @property {Shown} shown
 *
 * @typedef {[word: string, matches: number]} Clue
 *
 * @typedef {object} Solve
 * @property {string[]} words
 * @property {string[]} struck
 * @property {Clue[]} clues One for each try, so a word that was tried twice has two.
 * @property {number} allowed The tries used plus the tries left.
 * @property {string} secret
 * @property {number} [reset] How many of the tries came before a terminal last gave them back.
 * @property {string[]} [unsure] The words from a picture that the player has yet to check.
 *
 * @typedef {object} Typing
 * @property {string} letters Of the word being typed.
 * @property {number} [length] That of the words, if the player gave it before the first.
 * @property {string} [mending] The word that it will replace.
 * @property {boolean} [brief] Opened for that word alone.
 *
 * @typedef {{words: string[], secret: string, guesses: string[], allowed: number, source?: Source}} Play
 * @typedef {"english" | "random" | "own"} Source
 *
 * @typedef {object} MasterGames
 * @property {"solve" | "play" | "compare" | "code"} mode
 * @property {Solve} solve
 * @property {Typing} [typing] While Solve's list is open to be typed or mended.
 * @property {Play | null} play
 * @property {string} [code] The player's own solution, once they have changed the example.
 *
 * @typedef {object} Settings
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} contrast
 * @property {boolean} traps
 * @property {Rules} rules For the next game.
 * @property {Record<string, Lists>} lists For the next game of each length and language.
 *
 * @typedef {{wordle: Game} | {play: Play} | {solve: Solve}} Shelved
 * @typedef {object} Doc
 * @property {number} version
 * @property {"wordle" | "master"} open
 * @property {Game} wordle
 * @property {MasterGames} master
 * @property {Shelved[]} shelf Games that a link, an import or a fresh start displaced, newest first.
 * @property {Settings} settings
 * @property {Record<string, string[]>} asked Every guess put to the Master in the latest deals, undone or not.
 */

export const VERSION = 2;
export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
export const LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11];
export const MOST_TRIES = 20;
export const MOST_BOARDS = 8;
export const FALLOUT_TRIES = 4;
export const LONGEST_IN_A_LIST = 20;
const USUAL_LEFT = 3;

/** @type {Rules} */
export const PLAIN_RULES = { length: 5, tries: 6, boards: 1, hard: false, language: "en", familiar: true, refused: [] };
/** @type {Lists} */
export const BUILT_IN = { answers: null, guesses: null, past: null };
/** @type {Variant} */
export const PLAIN = { ...PLAIN_RULES, alphabet: A_TO_Z, ...BUILT_IN };

/** @param {number} boards */
export const usualTries = (boards) => PLAIN.tries - 1 + boards;

/**
 * Where the settings keep the player's lists for such a game.
 * @param {Pick<Rules, "length" | "language">} rules
 */
export const listsKey = ({ length, language }) => (language === PLAIN.language ? `${length}` : `${language}-${length}`);

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {{length: number}} variant */
export const slotsOf = ({ length }) => Array.from({ length }, (_, slot) => slot);

/**
 * What sets a variant apart from the plain one, but for the past and refused words, which go with the player.
 * @type {(variant: Variant) => Partial<Variant>}
 */
export const unusualIn = (variant) =>
  Object.fromEntries(
    Object.entries({ ...variant, past: null, refused: PLAIN.refused }).filter(
      ([name, value]) => value !== Reflect.get(PLAIN, name),
    ),
  );

/** @param {Variant} variant */
export const allGrey = ({ length }) => "b".repeat(length);

/** @type {(variant: Variant) => Board} */
export const blankBoard = ({ length, alphabet }) => ({
  known: { green: Array(length).fill(""), yellow: Array(length).fill(""), unguessed: alphabet },
  starred: [],
  crossed: [],
});

/** @type {(variant?: Variant) => Game} */
export const blankGame = (variant = PLAIN) => ({
  variant: { ...variant },
  day: today(),
  entry: "guesses",
  rows: [],
  left: Math.min(USUAL_LEFT, variant.tries),
  boards: Array.from({ length: variant.boards }, () => blankBoard(variant)),
  shown: { words: false, best: false, nudge: false, hints: [] },
});

/** @returns {Solve} */
export const blankSolve = () => ({ words: [], struck: [], clues: [], allowed: FALLOUT_TRIES, secret: "" });

/** @returns {Doc} */
export const blankDocument = () => ({
  version: VERSION,
  open: "wordle",
  wordle: blankGame(),
  master: { mode: "solve", solve: blankSolve(), play: null },
  shelf: [],
  settings: { theme: "system", contrast: false, traps: true, rules: { ...PLAIN_RULES }, lists: {} },
  asked: {},
});

/** @type {(doc: Doc) => Game[]} */
export const wordleGames = ({ wordle, shelf }) => [
  wordle,
  ...shelf.flatMap((each) => ("wordle" in each ? each.wordle : [])),
];

/**
 * The board that the player is working on.
 * @param {Game} game
 */
export const boardOf = (game) => game.boards[chosenBoard(game)];

/** @param {Game} game */
export function hasKnownLetters(game) {
  const { green, yellow, unguessed } = boardOf(game).known;
  return [...green, ...yellow].some(Boolean) || unguessed.length < game.variant.alphabet.length;
}

/** @param {Game} game */
export const hasClues = (game) => game.rows.length > 0 || hasKnownLetters(game);

/** @param {Game} game */
export const isBlank = (game) => !hasClues(game) && boardOf(game).starred.length + boardOf(game).crossed.length === 0;

/**
 * Begun today, or an earlier game that the player chose today to go on with.
 * @param {Game} game
 */
export const isCurrent = (game) => (game.kept ?? game.day) >= today();

/**
 * The rows above the first one still missing a letter.
 * @param {Game} game
 */
export function fullRows({ rows, variant }) {
  const unfinished = rows.findIndex((row) => row.word.length < variant.length);
  return unfinished < 0 ? rows : rows.slice(0, unfinished);
}

/**
 * The rows that are a board's clues: the full ones above the first that still waits for its colours.
 * @type {(game: Game, board?: number) => Row[]}
 */
export function colouredRows(game, board) {
  const rows = rowsOn(game, board);
  const end = rows.findIndex((row) => row.uncoloured || row.word.length < game.variant.length);
  return end < 0 ? rows : rows.slice(0, end);
}

/** @type {(text: string, index: number, char: string) => string} */
export const withChar = (text, index, char) => text.slice(0, index) + char + text.slice(index + 1);

/** @param {{word: string, marks: string}} row */
export const rowText = (row) => `${row.word}:${row.marks}`;

/**
 * The chosen board's clues, as one string.
 * @param {Game} game
 */
export function positionOf(game) {
  if (game.entry === "guesses")
    return (hasSeveral(game) ? `${chosenBoard(game)} ` : "") + colouredRows(game).map(rowText).join();
  const { green, yellow, unguessed } = boardOf(game).known;
  return [green, yellow, unguessed].join("/");
}

/**
 * The game as Python and links have it: its variant, and only the clues in use.
 * @type {(game: Game, variant?: Partial<Variant>) => import("../python/messages.js").Game}
 */
export const stated = (game, variant = game.variant) =>
  game.entry === "known"
    ? { variant, known: game.boards.map((board) => board.known), left: game.left }
    : { variant, rows: wholeRows(game) };

/**
 * The same, for a question about one board.
 * @type {(game: Game, variant?: Partial<Variant>, board?: number) => import("../python/messages.js").Game}
 */
export const statedBoard = (game, variant = game.variant, board = chosenBoard(game)) =>
  hasSeveral(game)
    ? { variant, board, rows: colouredRows(game, board).map(({ word, marks }) => ({ word, marks })) }
    : stated(game, variant);
