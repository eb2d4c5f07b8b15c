/** What to ask Python, given what is on screen. Nothing is asked that the player has not asked to see. */

import { fullRows, positionOf, rowText } from "./state/document.js";
import { hintsShown } from "./state/games.js";
import { compared } from "./state/master.js";

/**
 * @typedef {import("./state/store.js").State} State
 * @typedef {import("./python/solver.js").Query} Query
 * @typedef {Record<string, Query | false>} Queries
 */

export const PAGE_SIZE = 480;

/** @param {import("./state/document.js").Board} board */
export const cluesOf = (board) =>
  board.entry === "known" ? { known: board.known, left: board.known.left } : { rows: fullRows(board).map(rowText) };

/** @param {State} state */
export const listingOf = ({ doc: { board }, ui }) => ({
  ...cluesOf(board),
  shape: ui.shape,
  order: board.shown.nudge ? "wordlike" : "alphabetical",
});

/**
 * Whether the player has finished colouring, so that a remark on the board is not premature.
 * @param {State} state
 */
export function isSettled({ doc: { board }, ui }) {
  const last = fullRows(board).at(-1);
  return board.entry === "known" || last?.marks === "ggggg" || (!ui.colouring && !last?.uncoloured);
}

/**
 * @param {State} state
 * @returns {Query}
 */
export function fitQuery(state) {
  const { offset, shape } = state.ui;
  const { starred } = state.doc.board;
  return {
    request: { kind: "fit.fit", ...listingOf(state), offset, limit: PAGE_SIZE, starred },
    about: "the board",
    keep: offset === 0 && shape === null,
  };
}

/**
 * @param {State} state
 * @param {import("./python/solver.js").Answer} fit
 * @returns {Queries}
 */
export function otherQueries(state, fit) {
  if (state.doc.game === "master") return masterQueries(state);
  const clashes = Boolean(fit.value?.conflict);
  return wordleQueries(state, Boolean(fit.value) && !clashes, fit.value?.ending);
}

/** @type {(state: State, consistent: boolean, ending?: string) => Queries} */
function wordleQueries(state, consistent, ending) {
  const { doc, ui } = state;
  const { board, settings } = doc;
  const position = positionOf(board);
  const hasClues = board.entry === "known" || position !== "";
  const over = ending && isSettled(state);
  /** @type {(kind: string, extra?: object) => Query} */
  const ask = (kind, extra) => ({
    request: { kind, ...cluesOf(board), hard: settings.hard, lists: settings.lists, ...extra },
    about: position,
    keep: true,
  });
  const remarks = hasClues && !ui.colouring && ask("words.remarks");
  if (!consistent) return { remarks };
  const word = ui.dialog === "check" && ui.checkWord.length === 5 && { word: ui.checkWord };
  return {
    words: ui.tab === "words" && board.shown.words && ask("words.words", { limit: ui.wordLimit }),
    hints: ui.tab === "hints" && ask("hints.ladder", { revealed: hintsShown(board) }),
    check: word && { request: ask("hints.check", word).request },
    remarks,
    trap: settings.traps && hasClues && !ending && isSettled(state) && ask("hints.trap"),
    compare: word && ui.checkFurther && { request: ask("best.compare", word).request },
    best: ui.tab === "best" && board.shown.best && !ending && ask("best.best", { harder: ui.harder }),
    review: ui.tab === "best" && Boolean(over) && (ui.review || ending === "won") && ask("best.review"),
  };
}

/** @type {(state: State) => Queries} */
function masterQueries(state) {
  const { mode, solve, play } = state.doc.master;
  const { worstCases, playHint, compare } = state.ui;
  if (mode === "solve") {
    const { words, struck, clues, allowed } = solve;
    const request = { kind: "master.solve", words, struck, clues, allowed, detail: worstCases };
    return { solve: words.length > 0 && { request, about: words.join(), keep: true } };
  }
  if (mode === "play") {
    if (!play) return {};
    const about = [play.secret, play.words].join();
    return { play: { request: { kind: "master.play", ...play, hint: playHint }, about, keep: true } };
  }
  const { words, allowed, secret } = compared(state);
  const wanted = words.length > 0 && !compare.stopped;
  return {
    steps: wanted && { request: { kind: "master.steps", words, allowed, secret, strategy: compare.strategy } },
    chart: wanted && { request: { kind: "master.compare", words, allowed } },
  };
}
