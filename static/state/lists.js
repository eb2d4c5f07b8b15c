/** Puts a list, a test or a log of tries that Python read into Guess the Word. */

import { blankSolve } from "./document.js";
import { startSolve } from "./games.js";
import { lettersInPlace, recount } from "./master.js";
import { capitals } from "./values.js";

const WORDS_NAMED = 5;
/** A revision that changes more is no mending of typos. */
const MOST_PAIRS_COMPARED = 400;

/**
 * @param {import("../python/messages.js").Imported} imported
 * @param {import("./store.js").State} state
 * @returns {string} What to tell the player.
 */
export function applyList({ reading: { words, secret, allowed, left, clues }, usual_allowance: usual }, state) {
  const { doc, ui } = state;
  const before = doc.master.solve;
  // A test with a secret is a game of its own, even on the same words.
  if (words.length && (secret || !isRevisionOf(before.words, words))) {
    startSolve({ ...blankSolve(), allowed: usual, clues: before.words.length ? [] : before.clues })(state);
  }
  const { solve } = doc.master;
  const renamed = respellings(solve.words, words);
  const nameOf = (/** @type {string} */ word) => renamed.get(word) ?? word;
  Object.assign(solve, words.length && { words }, allowed && { allowed }, secret && { secret });
  const listed = new Set(solve.words);
  // Tries pasted before any list wait for it.
  const belongs = (/** @type {string} */ word) => listed.has(word) || !listed.size;
  const tries = [...new Map([...solve.clues, ...clues].map(([word, matches]) => [nameOf(word), matches]))];
  solve.clues = tries.filter(([word]) => belongs(word));
  // The tries that a terminal has left come on top of every try entered here.
  if (left !== null) solve.allowed = solve.clues.length + left || 1;
  solve.struck = solve.struck.map(nameOf).filter(belongs);
  solve.secret = listed.has(nameOf(solve.secret)) ? nameOf(solve.secret) : "";
  const miscounted = solve.clues.filter(
    ([word, matches]) => solve.secret && matches !== lettersInPlace(word, solve.secret),
  );
  recount(state);
  if (doc.open !== "master" || doc.master.mode === "play") doc.master.mode = "solve";
  doc.open = "master";
  ui.picked = null;
  Object.assign(ui.compare, { source: "solve", secret: "", stopped: false, step: 1, moves: 0 });
  const strays = tries.filter(([word]) => !belongs(word));
  return [
    words.length ? `Words in the list: ${words.length.toLocaleString("en")}.` : "Tries imported.",
    strays.length && `Left out, as not in the list: ${named(strays)}.`,
    miscounted.length &&
      `Recounted, as the secret ${capitals(solve.secret)} gives another number: ${named(miscounted)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {import("./document.js").Clue[]} tries */
const named = (tries) =>
  tries
    .slice(0, WORDS_NAMED)
    .map(([word]) => capitals(word))
    .join(", ");

/**
 * Mending a typo in the list keeps the tries made so far; a different list starts again.
 * @type {(before: string[], after: string[]) => boolean}
 */
function isRevisionOf(before, after) {
  const kept = new Set(after);
  return before.filter((word) => kept.has(word)).length * 2 > before.length;
}

/**
 * Each word that a revision dropped, with the new one that shares most of its letters in place, if any does.
 * @type {(before: string[], after: string[]) => Map<string, string>}
 */
function respellings(before, after) {
  const [old, kept] = [new Set(before), new Set(after)];
  const [dropped, added] = [before.filter((word) => !kept.has(word)), after.filter((word) => !old.has(word))];
  const pairs = new Map();
  for (const word of dropped.length * added.length > MOST_PAIRS_COMPARED ? [] : dropped) {
    const shared = (/** @type {string} */ other) => lettersInPlace(word, other);
    const [nearest] = added.toSorted((a, b) => shared(b) - shared(a));
    if (nearest && shared(nearest) * 2 >= word.length) pairs.set(word, nearest);
  }
  return pairs;
}
