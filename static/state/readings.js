/** Puts a Wordle board that Python read from a paste or a screenshot into the document. */

import { chosenBoard, hasSeveral, rowsOn, setMarks, wholeRows } from "./boards.js";
import { blankBoard, blankGame, fullRows, isCurrent, PLAIN, rowText } from "./document.js";
import { shelve, startGame } from "./games.js";
import { LANGUAGES } from "./languages.js";
import { askPalette } from "./palettes.js";
import { isBare, stepAside, uncolouredRow } from "./rows.js";
import { say } from "./ui.js";
import { capitals, copyOf } from "./values.js";
import { alphabetFor, nextVariant, shareRows } from "./variants.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./store.js").State} State
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Row} Row
 * @typedef {import("../python/messages.js").Imported} Imported
 */

/** @type {(imported: Imported) => Action} */
export const applyReading = (imported) => (state) => {
  const { known, notes, colourings } = imported.reading;
  const summary = applyToOneBoard(imported, state) ?? (known ? applyKnown : applyRows)(imported, state);
  if (colourings.length) askPalette(colourings)(state);
  Object.assign(state.ui, { dialog: null, draft: "" });
  // The last note on an unclear palette says what the question will.
  say([summary, ...(colourings.length ? notes.slice(0, -1) : notes)].join(" "), true)(state);
};

/** @type {(rows: Row[], doubts: Imported["reading"]["doubts"]) => void} */
function markDoubts(rows, doubts) {
  for (const [index, slot] of doubts) {
    if (rows[index]) rows[index].doubts = [...(rows[index].doubts ?? []), slot];
  }
}

/**
 * The game on screen, changed as little as what was read needs.
 * @type {(imported: Imported, state: State, letters: string) => import("./document.js").Variant}
 */
function variantFor({ length, boards, tries, reading }, { doc }, letters) {
  const current = doc.wordle.variant;
  const { language } = length > LANGUAGES[current.language].longest ? PLAIN : current;
  const suits = length === current.length && boards === current.boards;
  const base = suits ? current : nextVariant(doc.settings, { length, boards, language });
  return { ...base, tries, hard: (reading.hard || base.hard) && boards === 1, alphabet: alphabetFor(base, letters) };
}

/**
 * One board's colours, for the guesses of a game of several, belong to the board being worked on.
 * @type {(imported: Imported, state: State) => string | null}
 */
function applyToOneBoard({ reading: { rows, doubts }, boards, length }, { doc: { wordle: game }, ui }) {
  const [typed, ours] = [fullRows(game), rowsOn(game)];
  // Bare squares could be any game's, so they overrule no colour.
  const isOurs = rows.every(
    ({ word, marks }, index) =>
      typed[index] && (word ? word === typed[index].word : ours[index]?.uncoloured || ours[index]?.marks === marks),
  );
  if (!hasSeveral(game) || boards > 1 || !rows.length || length !== game.variant.length || !isOurs) return null;
  for (const [index, { marks }] of rows.entries()) setMarks(game, index, marks);
  markDoubts(game.rows, doubts);
  Object.assign(ui, { editing: null, colouring: 0, tab: "fits", screen: "typing" });
  return `Coloured board ${chosenBoard(game) + 1}.`;
}

/**
 * The rows of the game in progress with what was read added, or null if that is another game.
 * @type {(game: Game, read: Row[]) => Row[] | null}
 */
function merged(game, read) {
  const { rows } = game;
  if (!rows.length || !isCurrent(game) || game.entry === "known") return null;
  if (read.every((row) => row.preset)) {
    // A game that was won before this one's last word is another game.
    if (read.length < fullRows(game).length && /^g+$/.test(read[read.length - 1]?.marks)) return null;
    const coloured = read.map((row, index) => (rows[index]?.word ? { word: rows[index].word, marks: row.marks } : row));
    return [...coloured, ...rows.slice(read.length)];
  }
  if (!read.every((row) => row.uncoloured)) {
    const agrees = (/** @type {Row} */ row, /** @type {number} */ index) =>
      row.word === read[index]?.word && (isBare(game, row) || rowText(row) === rowText(read[index]));
    return fullRows(game).length && fullRows(game).every(agrees) ? read : null;
  }
  // Words alone repeat the board and go on from it, or fill its empty rows, or else are one more guess.
  const full = fullRows(game);
  const repeats = full.every((row, index) => !read[index] || row.word === read[index].word);
  if (!repeats && read.length > 1) return null;
  const added = read.slice(repeats ? full.length : 0).map((row, index) => {
    const waiting = rows[full.length + index];
    return waiting?.preset ? { ...waiting, word: row.word } : row;
  });
  return [...full, ...added, ...rows.slice(full.length + added.length)];
}

/**
 * Bare squares may mend the player's colours, or be another game's.
 * @type {(game: Game, read: Row[]) => boolean}
 */
const overrules = (game, read) =>
  game.rows.some((row, index) => {
    const theirs = read[index]?.preset && row.word && !isBare(game, row) ? read[index].marks.split("/") : [];
    return row.marks.split("/").some((marks, board) => theirs[board] && marks !== "-" && marks !== theirs[board]);
  });

/** @type {(imported: Imported, state: State) => string} */
function applyRows(imported, state) {
  const { rows: found, doubts, typed } = imported.reading;
  /** @type {Row[]} */
  const read = found.map(({ word, marks }) =>
    word ? { word, marks, ...(!marks && { uncoloured: true }) } : { word: "", marks, preset: true },
  );
  markDoubts(read, doubts);
  const before = state.doc.wordle;
  const letters = [...before.rows, ...read].map((row) => row.word).join("");
  const variant = variantFor(imported, state, letters);
  const continued = shareRows(variant, before.variant) && merged(before, read);
  const [wasHard, wasLength, wasTries] = [before.variant.hard, before.variant.length, before.variant.tries];
  const isOverruled = continued && overrules(before, read);
  if (isOverruled) shelve(state.doc, { wordle: copyOf(before) });
  // A later picture of the same game keeps its stars and hints.
  if (continued && continued.length <= variant.tries) {
    Object.assign(before, { variant, rows: continued, left: Math.min(before.left, variant.tries) });
    state.doc.open = "wordle";
  } else
    startGame({ ...blankGame(variantFor(imported, state, read.map((row) => row.word).join(""))), rows: read })(state);
  const game = state.doc.wordle;
  for (const [index, row] of game.rows.entries())
    if (!row.marks) game.rows[index] = uncolouredRow(game, index, row.word);
  const needsWords = fullRows(game).length < game.rows.length;
  const needsColours = wholeRows(game).length < fullRows(game).length;
  Object.assign(state.ui, { editing: null, colouring: 0, tab: "fits" });
  stepAside(state);
  state.ui.screen = needsWords || needsColours || doubts.length || !game.rows.length ? "typing" : "reading";
  return [
    needsColours ? "Words filled in." : needsWords ? "Colours filled in. Now type the words." : "Board imported.",
    isOverruled && "Some differ from yours, so your own board is in the menu.",
    typed && `${capitals(typed)} has no colours yet, so it is left out.`,
    variant.hard && !wasHard && "Hard mode is on.",
    (variant.length !== wasLength || variant.tries !== wasTries) &&
      `This game has ${variant.boards > 1 ? `${variant.boards} boards, ` : ""}${variant.length} letters and ${variant.tries} tries. To change that, tap Wordle at the top.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(imported: Imported, state: State) => string} */
function applyKnown(imported, state) {
  const { green = [], yellow = [], unguessed = null } = imported.reading.known ?? {};
  const variant = variantFor(imported, state, [...green, ...yellow, unguessed].join(""));
  const known = { green, yellow, unguessed: unguessed ?? variant.alphabet };
  const board = { ...blankBoard(variant), known, listsUnguessed: unguessed !== null };
  startGame({ ...blankGame(variant), entry: "known", boards: [board] })(state);
  state.ui.screen = "reading";
  return "Known letters imported.";
}
