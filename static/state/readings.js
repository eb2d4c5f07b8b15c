/** Puts what Python read from a paste or a screenshot into the document. */

import { blankBoard, blankSolve, fullRows, rowText, SLOTS } from "./document.js";
import { setSettings, startBoard } from "./games.js";
import { say } from "./ui.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {[letter: string, slot: number]} Placed Slots count from 1.
 * @typedef {object} Reading
 * @property {{word: string | null, marks: string}[]} [rows]
 * @property {[row: number, slot: number][]} [doubts]
 * @property {string} [typed] A row that was never entered, and so is no clue.
 * @property {boolean} [hard]
 * @property {Placed[]} [green]
 * @property {Placed[]} [yellow]
 * @property {string} [unguessed]
 * @property {string[]} [words]
 * @property {string} [secret]
 * @property {number} [allowed]
 * @property {import("./document.js").Clue[]} [clues]
 * @property {string[]} [notes]
 */

const LEETCODE_TRIES = 10;
const LONGEST_TERMINAL = 20;

/** @type {(reading: Reading) => Action} */
export const applyReading = (reading) => (state) => {
  const apply = reading.rows || reading.typed ? applyRows : reading.words || reading.clues ? applyList : applyKnown;
  const summary = apply(reading, state);
  Object.assign(state.ui, { dialog: null, draft: "" });
  say([summary, ...(reading.notes ?? [])].join(" "), true)(state);
};

/** @typedef {(reading: Reading, state: import("./store.js").State) => string} Apply */

/** @type {Apply} */
function applyRows({ rows: read = [], doubts = [], typed, hard }, state) {
  /** @type {import("./document.js").Row[]} */
  const rows = read.map(({ word, marks }) => (word ? { word, marks } : { word: "", marks, preset: true }));
  for (const [index, slot] of doubts) {
    if (rows[index]) rows[index].doubts = [...(rows[index].doubts ?? []), slot];
  }
  const { board } = state.doc;
  const continues = fullRows(board).every((row, index) => rows[index] && rowText(row) === rowText(rows[index]));
  // A later picture of the same game keeps its stars and hints.
  if (continues && fullRows(board).length) startBoard({ ...board, rows, entry: "guesses" })(state);
  else startBoard({ rows, known: board.entry === "known" ? board.known : blankBoard().known })(state);
  if (hard) setSettings({ hard })(state);
  const what = rows.some((row) => row.preset) ? "Colours filled in. Now type the words." : "Board imported.";
  const unentered = typed && `${typed.toUpperCase()} has no colours yet, so it is left out.`;
  return [what, unentered, hard && "Hard mode is on."].filter(Boolean).join(" ");
}

/** @type {Apply} */
function applyKnown({ green = [], yellow = [], unguessed }, state) {
  /** @param {Placed[]} pairs */
  const bySlot = (pairs) =>
    SLOTS.map((slot) => [...new Set(pairs.filter((pair) => pair[1] === slot + 1).map(([each]) => each))].join(""));
  const blank = blankBoard().known;
  const known = { ...blank, green: bySlot(green), yellow: bySlot(yellow), unguessed: unguessed ?? blank.unguessed };
  startBoard({ entry: "known", known, rows: state.doc.board.rows })(state);
  return "Known letters imported.";
}

/** @type {Apply} */
function applyList({ words, secret, allowed, clues = [] }, { doc, ui }) {
  const { master } = doc;
  if (words) master.solve = revised(master.solve, words);
  Object.assign(master.solve, allowed && { allowed }, secret && { secret });
  master.solve.clues = [...new Map([...master.solve.clues, ...clues])];
  if (doc.game !== "master" || master.mode === "play") master.mode = "solve";
  doc.game = "master";
  Object.assign(ui, { picked: null, filter: "" });
  Object.assign(ui.compare, { source: "solve", stopped: false, step: 1 });
  return words ? `Words in the list: ${words.length.toLocaleString("en")}.` : "Tries imported.";
}

/**
 * Mending a typo in the list keeps the tries made so far; a different list starts again.
 * @param {import("./document.js").Solve} solve
 * @param {string[]} words
 */
function revised(solve, words) {
  const kept = new Set(words);
  const shared = solve.words.filter((word) => kept.has(word)).length;
  const blank = blankSolve();
  if (solve.words.length && shared * 2 <= solve.words.length) solve = blank;
  const usual = words.length > LONGEST_TERMINAL ? LEETCODE_TRIES : solve.allowed;
  return {
    ...solve,
    words,
    allowed: solve.words.length ? solve.allowed : usual,
    struck: solve.struck.filter((word) => kept.has(word)),
    clues: solve.clues.filter(([word]) => kept.has(word)),
  };
}
