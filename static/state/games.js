/** Starting, replacing and bringing back whole games, and what the player has asked to see of one. */

import { blankBoard, isBlank, positionOf, today } from "./document.js";
import { same } from "./store.js";
import { say } from "./ui.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").Board} Board
 * @typedef {import("./document.js").Doc} Doc
 */

const SHELF_SIZE = 8;
const HINTED_POSITIONS = 12;

/** @type {(doc: Doc, game: import("./document.js").Shelved) => void} */
const shelve = (doc, game) => {
  doc.shelf = [game, ...doc.shelf.filter((other) => !same(other, game))].slice(0, SHELF_SIZE);
};

/**
 * Start on another board. The one in progress goes on the shelf.
 * @type {(parts: Partial<Board>) => Action}
 */
export const startBoard =
  (parts) =>
  ({ doc, ui }) => {
    if (!isBlank(doc.board)) shelve(doc, { board: doc.board });
    doc.board = { ...blankBoard(), ...parts };
    doc.game = "wordle";
    Object.assign(ui, { tab: "letters", folded: false, editing: null, target: null, colouring: 0, dialog: null });
  };

/** @type {Action} */
export const freshStart = (state) => {
  startBoard({ entry: state.doc.board.entry })(state);
  say("New game.", true)(state);
};

/** @type {Action} */
export const keepBoard = ({ doc }) => {
  doc.board.day = today();
};

/** @type {(play: import("./document.js").Play) => Action} */
export const startPlay =
  (play) =>
  ({ doc, ui }) => {
    if (doc.master.play?.guesses.length) shelve(doc, { play: doc.master.play });
    Object.assign(doc.master, { mode: "play", play });
    doc.game = "master";
    Object.assign(ui, { dialog: null, playHint: false, filter: "" });
  };

/** @type {(solve: import("./document.js").Solve) => Action} */
export const startSolve =
  (solve) =>
  ({ doc, ui }) => {
    const { master } = doc;
    if (master.solve.words.length) shelve(doc, { solve: master.solve });
    if (doc.game !== "master" || master.mode === "play") master.mode = "solve";
    master.solve = solve;
    doc.game = "master";
    Object.assign(ui, { dialog: null, picked: null, filter: "", draft: "" });
  };

/** @type {(index: number) => Action} */
export const bringBack = (index) => (state) => {
  const [game] = state.doc.shelf.splice(index, 1);
  if (!game) return;
  if ("board" in game) startBoard(game.board)(state);
  else ("play" in game ? startPlay(game.play) : startSolve(game.solve))(state);
};

/** @type {(game: Doc["game"]) => Action} */
export const switchGame =
  (game) =>
  ({ doc, ui }) => {
    doc.game = game;
    ui.toast = null;
  };

/** @type {(entry: Board["entry"]) => Action} */
export const switchEntry =
  (entry) =>
  ({ doc, ui }) => {
    doc.board.entry = entry;
    Object.assign(ui, { editing: null, target: null, folded: false });
  };

/** @type {(changes: Partial<Doc["settings"]>) => Action} */
export const setSettings =
  (changes) =>
  ({ doc }) => {
    Object.assign(doc.settings, changes);
  };

/** @type {(changes: Partial<Board["shown"]>) => Action} */
export const reveal =
  (changes) =>
  ({ doc }) => {
    Object.assign(doc.board.shown, changes);
  };

/**
 * Hints belong to one position: the same hint would give away more after another guess.
 * @param {Board} board
 */
export const hintsShown = (board) =>
  board.shown.hints.find(({ position }) => position === positionOf(board))?.ids ?? [];

/** @type {(id: string) => Action} */
export const revealHint =
  (id) =>
  ({ doc: { board } }) => {
    const position = positionOf(board);
    const others = board.shown.hints.filter((each) => each.position !== position);
    const ids = [...new Set([...hintsShown(board), id])];
    board.shown.hints = [{ position, ids }, ...others].slice(0, HINTED_POSITIONS);
  };

/**
 * Plain, then crossed out, then starred, then plain again.
 * @type {(arrangement: string) => Action}
 */
export const cycleArrangement =
  (arrangement) =>
  ({ doc: { board } }) => {
    const [crossed, starred] = [board.crossed.includes(arrangement), board.starred.includes(arrangement)];
    board.crossed = including(board.crossed, arrangement, !crossed && !starred);
    board.starred = including(board.starred, arrangement, crossed);
  };

/** @type {(words: string[], word: string, included: boolean) => string[]} */
export const including = (words, word, included) => [
  ...words.filter((other) => other !== word),
  ...(included ? [word] : []),
];
