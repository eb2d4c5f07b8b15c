/** What to ask Python, given what is on screen. Nothing is asked that the player has not asked to see. */

import { boardNumbers, chosenBoard, hasSeveral, nextWaiting, waitingRow } from "./state/boards.js";
import { lossOnShow } from "./state/code.js";
import { BUILT_IN, boardOf, PLAIN, positionOf, stated, statedBoard } from "./state/document.js";
import { hintsShown, pencilOf, shownOf } from "./state/games.js";
import { gameOf, gamesShown, kindOf, rowsOf, variantOf, withPast } from "./state/history.js";
import { compared, otherWords, wordLength } from "./state/master.js";
import { isClued, isOver, tabOnShow } from "./state/screen.js";

/**
 * @typedef {import("./state/store.js").State} State
 * @typedef {import("./python/solver.js").Queries} Queries
 * @typedef {import("./python/messages.js").Fit} Fit
 * @typedef {import("./state/history.js").Entry} Entry
 */

export const PAGE_SIZE = 480;

/** @type {(state: State) => import("./python/messages.js").ListingRequest} */
export function listingOf({ doc: { wordle: game }, ui }) {
  const { nudge, sayable = false } = shownOf(game);
  // A to Z needs no words, and a long list would slow every tap.
  const variant = { ...game.variant, ...(nudge || sayable ? { past: null } : BUILT_IN), refused: PLAIN.refused };
  const pencil = pencilOf(game) ?? (ui.pencilSlot === null ? null : "_".repeat(variant.length));
  return { game: statedBoard(game, variant), pencil, sayable, order: nudge ? "wordlike" : "alphabetical" };
}

/**
 * Names the list of arrangements that is on show, so that a place in it is not taken for a place in another.
 * @param {State} state
 */
export const listingName = ({ doc: { wordle: game } }) =>
  [
    game.variant.length,
    game.variant.alphabet,
    positionOf(game),
    pencilOf(game),
    shownOf(game).nudge,
    game.shown.sayable,
  ].join();

/** @type {(state: State) => import("./python/solver.js").Query<"fit.fit">} */
export function fitQuery(state) {
  const { page, pencilSlot, shapeLimit } = state.ui;
  const offset = page?.listing === listingName(state) ? page.offset : "0";
  const { starred } = boardOf(state.doc.wordle);
  return {
    request: { listing: listingOf(state), offset, limit: PAGE_SIZE, shape_limit: shapeLimit, starred },
    about: `${kindOf(state.doc.wordle.variant)} ${chosenBoard(state.doc.wordle)}`,
    keep: offset === "0" && pencilSlot === null,
  };
}

/** @type {(state: State) => import("./python/solver.js").Query<"words.glance"> | false} */
export const glanceQuery = ({ doc: { wordle: game } }) =>
  hasSeveral(game) && {
    request: { boards: boardNumbers(game).map((board) => statedBoard(game, game.variant, board)) },
    about: kindOf(game.variant),
    keep: true,
  };

/** @type {(state: State, history: Entry[], fit?: Fit) => Queries} */
export const otherQueries = (state, history, fit) => ({
  ...(state.doc.open === "master" ? masterQueries(state) : wordleQueries(state, history, fit)),
  "history.stats": state.ui.dialog === "history" && statsQuery(state, history),
});

/** @type {(state: State, history: Entry[]) => Queries["history.stats"]} */
function statsQuery(state, history) {
  const games = gamesShown(state, history).map((entry) => {
    const { day, won, score, par } = entry;
    return { day, won, score, par, tries: variantOf(entry).tries, guesses: rowsOf(entry).length };
  });
  return games.length > 0 && { request: { games: games.reverse() }, about: "the history" };
}

/** @type {(state: State, history: Entry[], entry: Entry) => import("./python/solver.js").Query<"history.assess">} */
export function assessQuery({ doc }, history, entry) {
  const game = gameOf(entry, doc.settings);
  return { request: { game: stated(game, withPast(game, history)), answer: entry.answer } };
}

/** @type {(state: State, history: Entry[], fit?: Fit) => Queries} */
function wordleQueries(state, history, fit) {
  const { doc, ui } = state;
  const [{ wordle }, variant] = [doc, withPast(doc.wordle, history)];
  const [board, whole, clued] = [statedBoard(wordle, variant), stated(wordle, variant), isClued(wordle)];
  /** @type {<T>(extra: T, game?: typeof board) => {request: {game: typeof board} & T, about: string, keep: boolean}} */
  const ask = (extra, game = board) => {
    const about = JSON.stringify({ ...game, variant: kindOf(variant), left: 0 });
    return { request: { game, ...extra }, about, keep: true };
  };
  const remarks = clued && !ui.colouring && ask({});
  // No advice is given while a row waits for its colours.
  if (!fit || fit.conflict || waitingRow(wordle) >= 0) return { "words.remarks": remarks };
  const [{ ending }, shown, tab, revealed] = [fit, shownOf(wordle), tabOnShow(state, fit), hintsShown(wordle)];
  const [isOpen, isWhole] = [!fit.solved_in, tab === "best" && nextWaiting(wordle) === undefined];
  const guess = ui.dialog === "check" &&
    ui.checkWord.length === variant.length && { request: { game: board, word: ui.checkWord } };
  const [reviewing, turn] = [
    isWhole && isOver(state, fit) && (ui.review || ending === "won" || Boolean(wordle.answer)),
    ui.openTurn ?? -1,
  ];
  const words = { limit: ui.wordLimit, meanings: ui.meanings || turn + 1 === fit.solved_in };
  const turnWords = reviewing && turn >= 0 && ask(words, { ...board, rows: board.rows?.slice(0, turn + 1) });
  return {
    "words.words": turnWords || (tab === "words" && isOpen && shown.words && ask(words)),
    "hints.ladder": isOpen && (tab === "hints" || revealed.includes("letters")) && ask({ revealed }),
    "hints.check": guess,
    "words.remarks": remarks,
    "hints.trap": doc.settings.traps && clued && isOpen && !ending && !ui.colouring && ask({}),
    "best.compare": ui.checkFurther && guess,
    "best.best": isWhole && shown.best && !ending && ask({ harder: ui.harder }, whole),
    "history.review": reviewing && ask({}, whole),
  };
}

/** @type {(master: State["doc"]["master"], typing: import("./state/document.js").Typing) => Queries["master.complete"]} */
function completeQuery(master, { letters, mending }) {
  const [length, others] = [wordLength(master), otherWords(master)];
  return length
    ? { request: { letters, length, others, mending }, about: [length, !letters && mending, others].join() }
    : false;
}

/** @type {(solve: import("./state/document.js").Solve) => Queries["master.verdict"]} */
const verdictQuery = ({ words, allowed, secret }) =>
  secret !== "" && { request: { game: { words, allowed, secret } }, about: [secret, words].join(), keep: true };

/** @type {(state: State) => Queries} */
function masterQueries(state) {
  const { mode, solve, play, typing } = state.doc.master;
  const { worstCases, playHint, compare } = state.ui;
  if (mode === "solve" && typing) return { "master.complete": completeQuery(state.doc.master, typing) };
  if (mode === "solve") {
    const { words, struck, clues, allowed } = solve;
    const secret = solve.secret || null;
    const request = { game: { words, struck, clues, allowed, secret }, detail: worstCases };
    return {
      "master.solve": words.length > 0 && { request, about: words.join(), keep: true },
      "master.verdict": verdictQuery(solve),
    };
  }
  if (mode === "play") {
    if (!play) return {};
    const { guesses, source: _, ...game } = play;
    const about = [play.secret, play.words].join();
    return { "master.play": { request: { game, guesses, hint: playHint }, about, keep: true } };
  }
  if (mode === "code") {
    const [bout, { test, test_case: found } = {}] = [lossOnShow(state), state.ui.run?.ruling];
    if (!bout || !test) return { "master.verdict": !state.ui.run && verdictQuery(solve) };
    return { "judge.replay": { request: { test, bout } }, "judge.fairness": !found && { request: test } };
  }
  const { words, allowed, secret, fromPlay } = compared(state);
  const wanted = words.length > 0 && !compare.stopped;
  return {
    "master.steps": wanted && { request: { game: { words, allowed, secret }, strategy: compare.strategy } },
    "master.verdict": wanted && !fromPlay && verdictQuery(solve),
    "master.compare": wanted && { request: { game: { words, allowed } } },
  };
}
