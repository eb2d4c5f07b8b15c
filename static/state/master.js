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
    if (mode !== "solve" && !doc.master.typing?.letters) delete doc.master.typing;
    if (mode !== doc.master.mode) ui.compare.moves = 0;
    doc.master.mode = mode;
  };

/** @type {(changes: Partial<MasterGames["solve"]>) => Action} */
export const setSolve =
  (changes) =>
  ({ doc, ui }) => {
    const solve = Object.assign(doc.master.solve, changes);
    if (!solve.reset) delete solve.reset;
    if (!solve.unsure?.length) delete solve.unsure;
    ui.picked = null;
  };

/**
 * Those that the game began with, whatever a terminal has given back since.
 * @param {MasterGames["solve"]} solve
 */
export const triesAllowed = ({ allowed, reset = 0 }) => Math.max(1, allowed - reset);

/**
 * Sets or corrects a word's number. A word that the player has tried needs no other check.
 * @type {(word: string, matches: number) => Action}
 */
export const setClue = (word, matches) => (state) => {
  const { clues, unsure = [] } = state.doc.master.solve;
  const tries = new Map(clues).has(word) ? clues : clues.concat([[word, matches]]);
  setSolve({
    clues: tries.map((clue) => (clue[0] === word ? [word, matches] : clue)),
    unsure: including(unsure, word, false),
  })(state);
};

/**
 * A try from before a reset has been given back once already.
 * @type {(word: string) => Action}
 */
export const forgetTries = (word) => (state) => {
  const { clues, allowed, reset = 0 } = state.doc.master.solve;
  const early = clues.slice(0, reset).filter(([tried]) => tried === word).length;
  setSolve({
    clues: clues.filter(([tried]) => tried !== word),
    allowed: Math.max(1, allowed - early),
    reset: reset - early,
  })(state);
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
  const { struck, unsure = [] } = state.doc.master.solve;
  setSolve({ struck: including(struck, word, !struck.includes(word)), unsure: including(unsure, word, false) })(state);
};

/**
 * The list's words, less the one being mended.
 * @param {MasterGames} master
 */
export const otherWords = ({ solve, typing }) => solve.words.filter((word) => word !== typing?.mending);

/**
 * The length of the words, once the list or the player has given it.
 * @param {MasterGames} master
 */
export const wordLength = ({ solve, typing }) => solve.words[0]?.length ?? typing?.length;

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
  const { words } = played ?? master.solve;
  const allowed = played?.allowed ?? triesAllowed(master.solve);
  const secret =
    [compare.secret, !played && master.solve.secret].find((word) => word && words.includes(word)) || words[0];
  return { words, allowed, secret, fromPlay: Boolean(played) };
}
