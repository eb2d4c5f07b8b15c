/** Says whether data from storage or a link has the document's shape, so that nothing else has to. */

import { MAX_ROWS, SLOTS, VERSION } from "./document.js";

/** @typedef {(value: any) => boolean} Check */

/** @type {(pattern: RegExp) => Check} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(...choices: unknown[]) => Check} */
const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
/** @type {(...checks: Check[]) => Check} */
const either =
  (...checks) =>
  (value) =>
    checks.some((check) => check(value));
/** @type {(least: number, most: number) => Check} */
const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
/** @type {(check: Check, least?: number, most?: number) => Check} */
const list =
  (check, least = 0, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const record = (fields) => (value) =>
  typeof value === "object" && value !== null && Object.entries(fields).every(([name, check]) => check(value[name]));

const flag = oneOf(true, false);
const absent = oneOf(undefined);
const anyText = text(/^/);
const fiveLetterWords = list(text(/^[a-z]{5}$/));
const masterWord = text(/^[a-z]+$/);
const allowance = whole(1, Number.MAX_SAFE_INTEGER);

export const isKnown = record({
  green: list(text(/^[a-z]{0,26}$/), SLOTS.length, SLOTS.length),
  yellow: list(text(/^[a-z]{0,26}$/), SLOTS.length, SLOTS.length),
  unguessed: text(/^[a-z]{0,26}$/),
  left: whole(1, MAX_ROWS),
});

const isRow = record({
  word: text(/^[a-z]{0,5}$/),
  marks: text(/^[byg]{5}$/),
  uncoloured: either(absent, flag),
  preset: either(absent, flag),
  doubts: either(absent, list(oneOf(...SLOTS))),
});

const isBoard = record({
  day: text(/^\d{4}-\d\d-\d\d$/),
  entry: oneOf("guesses", "known"),
  rows: list(isRow, 0, MAX_ROWS),
  known: isKnown,
  starred: fiveLetterWords,
  crossed: fiveLetterWords,
  shown: record({
    words: flag,
    best: flag,
    nudge: flag,
    hints: list(record({ position: anyText, ids: list(anyText) })),
  }),
});

const hasPlayFields = record({
  words: list(masterWord, 1),
  secret: masterWord,
  guesses: list(masterWord),
  allowed: allowance,
});

/** @type {Check} */
export const isPlay = (play) => hasPlayFields(play) && play.words.includes(play.secret);

/** @type {Check} */
const isClue = (clue) => Array.isArray(clue) && masterWord(clue[0]) && Number.isInteger(clue[1]);

const isSolve = record({
  words: list(masterWord),
  struck: list(masterWord),
  clues: list(isClue),
  allowed: allowance,
  secret: text(/^[a-z]*$/),
});

export const isDocument = record({
  version: oneOf(VERSION),
  game: oneOf("wordle", "master"),
  board: isBoard,
  master: record({
    mode: oneOf("solve", "play", "compare"),
    solve: isSolve,
    play: either(oneOf(null), isPlay),
  }),
  shelf: list(either(record({ board: isBoard }), record({ play: isPlay }), record({ solve: isSolve }))),
  settings: record({
    theme: oneOf("system", "light", "dark"),
    contrast: flag,
    hard: flag,
    traps: flag,
    lists: record({ answers: fiveLetterWords, guesses: fiveLetterWords }),
  }),
});
