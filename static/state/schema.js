/** Says whether data from storage or a link has the document's shape, so that nothing else has to. */

import { LENGTHS, LONGEST_IN_A_LIST, MOST_BOARDS, MOST_TRIES, PLAIN, VERSION } from "./document.js";
import { LANGUAGES } from "./languages.js";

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

/** @type {(check: Check) => Check} */
const mapOf = (check) => (value) => record({})(value) && Object.values(value).every(check);

const flag = oneOf(true, false);
const absent = oneOf(undefined);
const anyText = text(/^/);
const letters = text(/^[\p{Ll}\p{Lo}]*$/u);
const day = text(/^\d{4}-\d\d-\d\d$/);
const time = whole(0, Number.MAX_SAFE_INTEGER);
const orNull = (/** @type {Check} */ check) => either(oneOf(null), check);
const masterWord = text(/^[a-z]+$/);
const masterLetters = text(/^[a-z]*$/);
const allowance = whole(1, Number.MAX_SAFE_INTEGER);

const isWordList = record({
  words: list(letters, 1),
  weights: either(absent, list(Number.isFinite)),
  name: either(absent, anyText),
  whole: either(absent, flag),
  loaded: either(absent, day),
  newest: either(absent, day),
});
const LISTS = { answers: orNull(isWordList), guesses: orNull(isWordList), past: orNull(isWordList) };
const RULES = {
  length: oneOf(...LENGTHS),
  tries: whole(1, MOST_TRIES),
  boards: whole(1, MOST_BOARDS),
  hard: flag,
  language: oneOf(...Object.keys(LANGUAGES)),
  familiar: flag,
  refused: list(letters),
};
/** @type {Check} */
export const isRules = (rules) =>
  record(RULES)(rules) && rules.length <= LANGUAGES[rules.language].longest && !(rules.hard && rules.boards > 1);
/** @type {Check} */
const isVariant = (variant) => isRules(variant) && record({ ...LISTS, alphabet: letters })(variant);

/** @param {{length: number, boards: number}} variant */
const marksPattern = ({ length, boards }) =>
  Array(boards)
    .fill(`([byg]{${length}}${boards > 1 ? "|-" : ""})`)
    .join("/");

/** @type {Check} */
export function isGame(game) {
  if (!isVariant(game?.variant)) return false;
  const { length, tries, boards, alphabet } = game.variant;
  const typed = (/** @type {number} */ most) => text(new RegExp(`^[${alphabet}]{0,${most}}$`));
  const anyLetters = typed(alphabet.length);
  const isRow = record({
    word: typed(length),
    marks: text(new RegExp(`^${marksPattern(game.variant)}$`)),
    uncoloured: either(absent, flag),
    preset: either(absent, flag),
    doubts: either(absent, list(whole(0, Infinity))),
  });
  const bySlot = list(anyLetters, length, length);
  const isBoard = record({
    known: record({ green: bySlot, yellow: bySlot, unguessed: anyLetters }),
    listsUnguessed: either(absent, flag),
    starred: list(letters),
    crossed: list(letters),
    shown: either(absent, record({ words: flag, nudge: flag })),
    pencil: either(absent, record({ position: anyText, letters: text(new RegExp(`^[_${alphabet}]{${length}}$`)) })),
  });
  return record({
    day,
    kept: either(absent, day),
    started: either(absent, time),
    guest: either(absent, flag),
    answer: either(absent, anyText),
    board: either(absent, whole(0, boards - 1)),
    entry: oneOf("guesses", boards === 1 ? "known" : "guesses"),
    rows: list(isRow, 0, tries),
    left: whole(1, tries),
    boards: list(isBoard, boards, boards),
    shown: record({
      words: flag,
      best: flag,
      nudge: flag,
      sayable: either(absent, flag),
      hints: list(record({ position: anyText, ids: list(anyText) })),
    }),
  })(game);
}

const hasEntryFields = record({
  started: time,
  day,
  variant: record({}),
  rows: anyText,
  won: flag,
  answer: either(absent, anyText),
  score: either(absent, orNull(whole(0, 100))),
  par: either(absent, orNull(whole(1, MOST_TRIES))),
});

/** @type {Check} */
export function isEntry(entry) {
  if (!hasEntryFields(entry) || Number.isNaN(Date.parse(entry.day))) return false;
  const variant = { ...PLAIN, ...entry.variant };
  if (!isVariant(variant)) return false;
  const [{ length, tries, boards, alphabet }, { rows, answer, won }] = [variant, entry];
  const word = `[${alphabet}]{${length}}`;
  const form = `^(${word}:${marksPattern(variant)},){1,${tries}}(${Array(boards).fill(word).join(" ")})?$`;
  return new RegExp(form).test(`${rows},${answer ?? ""}`) && won === /:[g/-]+$/.test(rows);
}

const hasPlayFields = record({
  words: list(masterWord, 1),
  secret: masterWord,
  guesses: list(masterWord),
  source: oneOf(undefined, "english", "random", "own"),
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
  secret: masterLetters,
  reset: either(absent, whole(0, Number.MAX_SAFE_INTEGER)),
  unsure: either(absent, list(masterWord)),
});

const isTyping = record({
  letters: masterLetters,
  length: either(absent, whole(1, LONGEST_IN_A_LIST)),
  mending: either(absent, masterWord),
  brief: either(absent, flag),
});

export const isDocument = record({
  version: oneOf(VERSION),
  open: oneOf("wordle", "master"),
  wordle: isGame,
  master: record({
    mode: oneOf("solve", "play", "compare", "code"),
    code: either(absent, anyText),
    solve: isSolve,
    typing: either(absent, isTyping),
    play: orNull(isPlay),
  }),
  shelf: list(either(record({ wordle: isGame }), record({ play: isPlay }), record({ solve: isSolve }))),
  settings: record({
    theme: oneOf("system", "light", "dark"),
    contrast: flag,
    traps: flag,
    rules: isRules,
    lists: mapOf(record(LISTS)),
  }),
  asked: mapOf(list(masterWord)),
});
