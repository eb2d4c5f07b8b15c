/** Puts what Python read from a paste or a screenshot into the document. */

import { blankBoard, blankSolve, FALLOUT_TRIES, fullRows, rowText, SLOTS } from "./document.js";
import { setSettings, startBoard, startSolve } from "./games.js";
import { complain, say } from "./ui.js";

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

const SHORTEST_LIST = 3;
const LEETCODE_TRIES = 10;
const LONGEST_TERMINAL = 20;

/** @type {(reading: Reading) => Action} */
export const applyReading = (reading) => (state) => {
  const { words, clues, secret } = reading;
  if (state.doc.game === "wordle" && words && words.length < SHORTEST_LIST && !clues && !secret) {
    return complain("A guess needs its colours too, as in SLATE bbybb.")(state);
  }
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
  if (continues && fullRows(board).length) {
    Object.assign(board, { rows, entry: "guesses" });
    state.doc.game = "wordle";
    state.ui.editing = null;
  } else startBoard({ rows, known: board.entry === "known" ? board.known : blankBoard().known })(state);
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
function applyList({ words, secret, allowed, clues = [] }, state) {
  const { doc, ui } = state;
  if (words && !isRevisionOf(doc.master.solve.words, words)) {
    const usual = words.length > LONGEST_TERMINAL ? LEETCODE_TRIES : FALLOUT_TRIES;
    const waiting = doc.master.solve.words.length ? [] : doc.master.solve.clues;
    startSolve({ ...blankSolve(), allowed: usual, clues: waiting })(state);
  }
  const { solve } = doc.master;
  Object.assign(solve, words && { words }, allowed && { allowed }, secret && { secret });
  const listed = new Set(solve.words);
  // Tries pasted before any list wait for it.
  const belongs = (/** @type {string} */ word) => listed.has(word) || !listed.size;
  const tries = [...new Map([...solve.clues, ...clues])];
  solve.clues = tries.filter(([word]) => belongs(word));
  solve.struck = solve.struck.filter(belongs);
  if (doc.game !== "master" || doc.master.mode === "play") doc.master.mode = "solve";
  doc.game = "master";
  ui.picked = null;
  Object.assign(ui.compare, { source: "solve", stopped: false, step: 1 });
  const strays = tries.flatMap(([word]) => (belongs(word) ? [] : word.toUpperCase()));
  const what = words ? `Words in the list: ${words.length.toLocaleString("en")}.` : "Tries imported.";
  return strays.length ? `${what} Left out, as not in the list: ${strays.slice(0, 5).join(", ")}.` : what;
}

/**
 * Mending a typo in the list keeps the tries made so far; a different list starts again.
 * @type {(before: string[], after: string[]) => boolean}
 */
function isRevisionOf(before, after) {
  const kept = new Set(after);
  return before.filter((word) => kept.has(word)).length * 2 > before.length;
}
