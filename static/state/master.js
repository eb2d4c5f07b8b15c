/** What the player enters in Guess the Word. */

import { including } from "./values.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").MasterGames} MasterGames
 */

/** @type {(mode: MasterGames["mode"]) => Action} */
export const switchMode =
  (mode) =>
  ({ doc, ui }) => {
    doc.master.mode = mode;
    ui.compare.moves = 0;
  };

/** @type {(changes: Partial<MasterGames["solve"]>) => Action} */
export const setSolve =
  (changes) =>
  ({ doc, ui }) => {
    Object.assign(doc.master.solve, changes);
    ui.picked = null;
  };

/**
 * Set, correct or (with null) forget a word's number.
 * @type {(word: string, matches: number | null) => Action}
 */
export const setClue = (word, matches) => (state) => {
  const numbers = new Map(state.doc.master.solve.clues);
  if (matches === null) numbers.delete(word);
  else numbers.set(word, matches);
  setSolve({ clues: [...numbers] })(state);
};

/** @type {(word: string, other: string) => number} */
export const lettersInPlace = (word, other) => [...word].filter((letter, slot) => letter === other[slot]).length;

/**
 * With a secret in hand, every number is the one that it gives.
 * @type {Action}
 */
export const recount = (state) => {
  const { clues, secret } = state.doc.master.solve;
  if (secret) setSolve({ clues: clues.map(([word]) => [word, lettersInPlace(word, secret)]) })(state);
};

export const dropSecret = setSolve({ secret: "" });

/** @type {(word: string) => Action} */
export const toggleDud = (word) => (state) => {
  const { struck } = state.doc.master.solve;
  setSolve({ struck: including(struck, word, !struck.includes(word)) })(state);
};

const DEALS_REMEMBERED = 12;

/** @param {import("./document.js").Play} play */
const dealName = ({ words, secret }) => `${words[0]} ${words.length} ${secret}`;

/** @type {(word: string) => Action} */
export const guessWord =
  (word) =>
  ({ doc, ui }) => {
    const { play } = doc.master;
    if (!play || play.guesses.includes(word)) return;
    play.guesses = [...play.guesses, word];
    const { [dealName(play)]: earlier = [], ...others } = doc.asked;
    const recent = Object.entries(others).slice(1 - DEALS_REMEMBERED);
    doc.asked = Object.fromEntries([...recent, [dealName(play), [...new Set([...earlier, ...play.guesses])]]]);
    ui.playHint = false;
  };

/**
 * The guesses that the Master answered but that are no longer in the game: undone, or made on an earlier go.
 * @type {(doc: import("./document.js").Doc, play: import("./document.js").Play) => string[]}
 */
export const takenBack = (doc, play) =>
  (doc.asked[dealName(play)] ?? []).filter((word) => !play.guesses.includes(word));

/** @type {(changes: Partial<import("./ui.js").Ui["compare"]>) => Action} */
export const setCompare =
  (changes) =>
  ({ ui }) => {
    Object.assign(ui.compare, changes);
  };

/**
 * Goes to a step of a strategy's game, the first unless another is given, and has the screen follow.
 * @type {(changes: Partial<import("./ui.js").Ui["compare"]>) => Action}
 */
export const stepThrough = (changes) => (state) =>
  setCompare({ step: 1, stopped: false, moves: (state.ui.compare.moves ?? 0) + 1, ...changes })(state);

/**
 * The list that Compare works on, with its allowance and the secret to step through.
 * @param {import("./store.js").State} state
 */
export function compared({ doc: { master }, ui: { compare } }) {
  const played = compare.source === "play" ? master.play : null;
  const { words, allowed } = played ?? master.solve;
  const secret =
    [compare.secret, !played && master.solve.secret].find((word) => word && words.includes(word)) || words[0];
  return { words, allowed, secret, fromPlay: Boolean(played) };
}
