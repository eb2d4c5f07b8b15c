/** Typing Solve's list by hand, and mending it word by word. */

import { LONGEST_IN_A_LIST } from "./document.js";
import { forgetTries, otherWords, recount, setSolve } from "./master.js";
import { say } from "./ui.js";
import { capitals, including } from "./values.js";

/** @typedef {import("./store.js").Action} Action */

const SHORTEST = 2;

/** @type {Action} */
export const startTyping = (state) => {
  const { master } = state.doc;
  const { words, clues } = master.solve;
  // Tries that were pasted before any list are its first words.
  if (!words.length && clues.length) {
    for (const [word] of clues) if (word.length !== clues[0][0].length) forgetTries(word)(state);
    setSolve({ words: [...new Set(master.solve.clues.map(([word]) => word))] })(state);
  }
  master.mode = "solve";
  master.typing = { letters: "" };
  Object.assign(state.ui, { picked: null, filter: "" });
};

/** @type {(length: number) => Action} */
export const chooseLength =
  (length) =>
  ({ doc: { master } }) => {
    if (master.typing) master.typing.length = length;
  };

/** @type {(letter: string) => Action} */
export const typeInList = (letter) => (state) => {
  if (!state.doc.master.typing) startTyping(state);
  const { typing } = state.doc.master;
  if (typing && typing.letters.length < LONGEST_IN_A_LIST) typing.letters += letter;
};

/** @type {Action} */
export const eraseInList = ({ doc: { master } }) => {
  const { typing } = master;
  if (!typing) return;
  if (!typing.letters) delete typing.length;
  typing.letters = (typing.letters || typing.mending || "").slice(0, -1);
};

/**
 * Why a word cannot join the list, if it cannot.
 * @type {(word: string, others: string[]) => string | null}
 */
function objection(word, others) {
  const length = others[0]?.length;
  const has = `${capitals(word)} has ${word.length} letter${word.length === 1 ? "" : "s"}`;
  if (length && word.length !== length) return `${has}, but ${capitals(others[0])} has ${length}.`;
  return word.length < SHORTEST ? `${has}, and a word needs at least ${SHORTEST}.` : null;
}

/**
 * Adds a word, or puts it in place of the one being mended. Without one, it takes the letters typed.
 * @type {(offered?: string) => Action}
 */
export const enterWord = (offered) => (state) => {
  const { master } = state.doc;
  const { typing, solve } = master;
  const word = offered ?? (typing?.letters || typing?.mending);
  if (!typing || !word) return;
  const others = otherWords(master);
  const problem = objection(word, others);
  if (problem) return say(problem)(state);
  typing.letters = "";
  if (others.includes(word)) return say(`${capitals(word)} is in the list already.`)(state);
  if (!typing.mending) return setSolve({ words: [...solve.words, word] })(state);
  const wasUnsure = solve.unsure?.includes(typing.mending);
  respell(typing.mending, word)(state);
  endMending(wasUnsure)(state);
};

/**
 * Its tries follow it, and it counts as checked.
 * @type {(old: string, mended: string) => Action}
 */
const respell = (old, mended) => (state) => {
  const { words, struck, clues, secret, unsure = [] } = state.doc.master.solve;
  const renamed = (/** @type {string} */ word) => (word === old ? mended : word);
  setSolve({
    words: words.map(renamed),
    struck: struck.map(renamed),
    clues: clues.map(([word, matches]) => [renamed(word), matches]),
    secret: renamed(secret),
    unsure: including(unsure, old, false),
  })(state);
  recount(state);
};

/**
 * A player who came from Solve for one word goes back there, by way of any others that are unsure.
 * @type {(isChecking?: boolean) => Action}
 */
export const endMending =
  (isChecking) =>
  ({ doc: { master } }) => {
    const next = isChecking && master.solve.unsure?.[0];
    if (!master.typing?.brief) master.typing = { letters: "" };
    else if (next) master.typing = { letters: "", mending: next, brief: true };
    else delete master.typing;
  };

/**
 * What was being typed is entered if it is whole.
 * @type {Action}
 */
const settle = (state) => {
  const { master } = state.doc;
  const letters = master.typing?.letters;
  if (!letters) return;
  const problem = objection(letters, otherWords(master));
  (problem ? say(`${problem} It is left out.`) : enterWord())(state);
};

/** @type {(word: string) => Action} */
export const mendWord = (word) => (state) => {
  const { master } = state.doc;
  const brief = !master.typing || Boolean(master.typing.brief);
  if (word === master.typing?.mending) return endMending()(state);
  settle(state);
  master.typing = { letters: "", mending: word, brief };
  state.ui.picked = null;
};

/** @type {(word: string) => Action} */
export const removeWord = (word) => (state) => {
  const { solve, typing } = state.doc.master;
  const { words, struck, clues, secret, unsure = [] } = solve;
  const without = (/** @type {string[]} */ list) => including(list, word, false);
  forgetTries(word)(state);
  setSolve({ words: without(words), struck: without(struck), unsure: without(unsure) })(state);
  if (word === secret) solve.secret = "";
  if (word === typing?.mending) endMending(unsure.includes(word))(state);
  const alsoGone = word === secret ? ", the secret" : clues.length > solve.clues.length ? " and its try" : "";
  say(`Removed ${capitals(word)}${alsoGone}.`, true)(state);
};

/** @type {Action} */
export const stopTyping = (state) => {
  settle(state);
  delete state.doc.master.typing;
};
