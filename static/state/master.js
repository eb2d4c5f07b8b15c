/** What the player enters in Guess the Word. */

import { including } from "./games.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").MasterGames} MasterGames
 */

/** @type {(mode: MasterGames["mode"]) => Action} */
export const switchMode =
  (mode) =>
  ({ doc }) => {
    doc.master.mode = mode;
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

/** @type {(word: string) => Action} */
export const toggleDud = (word) => (state) => {
  const { struck } = state.doc.master.solve;
  setSolve({ struck: including(struck, word, !struck.includes(word)) })(state);
};

/** @type {(word: string) => Action} */
export const guessWord =
  (word) =>
  ({ doc: { master }, ui }) => {
    if (master.play) master.play.guesses = [...master.play.guesses, word];
    ui.playHint = false;
  };

/** @type {(changes: Partial<import("./ui.js").Ui["compare"]>) => Action} */
export const setCompare =
  (changes) =>
  ({ ui }) => {
    Object.assign(ui.compare, changes);
  };

/**
 * The list that Compare works on, with its allowance and the secret to step through.
 * @param {import("./store.js").State} state
 */
export function compared({ doc: { master }, ui: { compare } }) {
  const played = compare.source === "play" ? master.play : null;
  const { words, allowed } = played ?? master.solve;
  const secret = [compare.secret, master.solve.secret].find((word) => words.includes(word)) ?? words[0];
  return { words, allowed, secret };
}
