/** Puts a list, a test or a log of tries that Python read into Guess the Word. */

import { blankSolve, FALLOUT_TRIES } from "./document.js";
import { startSolve } from "./games.js";
import { forgetTries, lettersInPlace, recount, setSolve } from "./master.js";
import { allowanceAfter } from "./tries.js";
import { capitals } from "./values.js";

/**
 * @typedef {import("./document.js").Clue} Clue
 * @typedef {import("./store.js").State} State
 * @typedef {import("../python/messages.js").Imported} Imported
 */

const WORDS_NAMED = 5;
/** A revision that changes more is no mending of typos. */
const MOST_PAIRS_COMPARED = 400;

/**
 * @param {Imported} imported
 * @param {State} state
 * @returns {string} What to tell the player.
 */
export function applyList({ reading, usual_allowance: usual }, state) {
  const { doc, ui } = state;
  const { words, secret } = reading;
  const before = doc.master.solve;
  // A test with a secret is a game of its own, even on the same words.
  if (words.length && (secret || !isRevisionOf(before.words, words))) startSolve(freshSolve(before, usual))(state);
  const { solve } = doc.master;
  const nameOf = words.length ? takeWords(reading, state) : (/** @type {string} */ word) => word;
  const strays = takeTries(
    { ...reading, clues: reading.clues.map(([word, matches]) => [nameOf(word), matches]) },
    state,
  );
  const miscounted = solve.clues.filter(
    ([word, matches]) => solve.secret && matches !== lettersInPlace(word, solve.secret),
  );
  recount(state);
  if (doc.open !== "master" || doc.master.mode === "play") doc.master.mode = "solve";
  doc.open = "master";
  delete doc.master.typing;
  Object.assign(ui.compare, { source: "solve", secret: "", stopped: false, step: 1, moves: 0 });
  return [
    words.length ? `Words in the list: ${words.length.toLocaleString("en")}.` : "Tries imported.",
    strays.length && `Left out, as not in the list: ${named(strays)}.`,
    miscounted.length &&
      `Recounted, as the secret ${capitals(solve.secret)} gives another number: ${named(miscounted)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Tries pasted before any list wait for it, and may have come with a terminal's tries left.
 * @type {(before: import("./document.js").Solve, usual: number) => import("./document.js").Solve}
 */
function freshSolve(before, usual) {
  if (before.words.length || !before.clues.length) return { ...blankSolve(), allowed: usual };
  return usual === FALLOUT_TRIES ? before : { ...blankSolve(), allowed: usual, clues: before.clues };
}

/**
 * @param {Imported["reading"]} reading
 * @param {State} state
 * @returns {(word: string) => string} The spelling that a word of either list now has.
 */
function takeWords({ words, secret, bare, unsure = [] }, state) {
  const { solve } = state.doc.master;
  const trusted = new Set(solve.words.filter((word) => !solve.unsure?.includes(word)));
  // A doubtful spelling gives way to one that was sure.
  const renamed = new Map(
    [...respellings(solve.words, words)].map(([old, read]) =>
      trusted.has(old) && unsure.includes(read) ? [read, old] : [old, read],
    ),
  );
  const nameOf = (/** @type {string} */ word) => renamed.get(word) ?? word;
  const listed = new Set(words.map(nameOf));
  // A plain list, such as the player's own edit of this one, vouches for no word.
  const doubted = bare ? (solve.unsure ?? []) : unsure;
  const kept = secret || nameOf(solve.secret);
  setSolve({
    words: [...listed],
    clues: solve.clues.map(([word, matches]) => [nameOf(word), matches]),
    struck: solve.struck.map(nameOf).filter((word) => listed.has(word)),
    secret: listed.has(kept) ? kept : "",
    unsure: doubted.filter((word) => listed.has(word) && !trusted.has(word)),
  })(state);
  return nameOf;
}

/**
 * @param {Imported["reading"]} reading
 * @param {State} state
 * @returns {Clue[]} Those left out, as their words are not in the list.
 */
function takeTries({ words, clues, allowed }, state) {
  const { solve } = state.doc.master;
  const listed = new Set(solve.words);
  const belongs = (/** @type {Clue} */ [word]) => listed.has(word) || !listed.size;
  const all = joined(solve.clues, clues);
  const [tries, strays] = [all.filter(belongs), all.filter((clue) => !belongs(clue))];
  for (const [word] of strays) forgetTries(word)(state);
  const allowance = allowed ? allowanceAfter(solve, { words, clues, allowed }, tries.length) : {};
  setSolve({ ...allowance, clues: tries })(state);
  return strays;
}

/**
 * The tries made so far and those just read, which may repeat them. A word that either tried twice cost two.
 * @type {(made: Clue[], read: Clue[]) => Clue[]}
 */
function joined(made, read) {
  const numbers = new Map(read);
  /** @type {Map<string, number>} */
  const unseen = new Map();
  for (const [word] of made) unseen.set(word, (unseen.get(word) ?? 0) + 1);
  const added = read.filter(([word]) => {
    const earlier = unseen.get(word) ?? 0;
    unseen.set(word, earlier - 1);
    return earlier <= 0;
  });
  return [...made.map(([word, matches]) => /** @type {Clue} */ ([word, numbers.get(word) ?? matches])), ...added];
}

/** @param {Clue[]} tries */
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
