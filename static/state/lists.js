/** Puts a list, a test or a log of tries that Python read into Guess the Word. */

import { blankSolve, FALLOUT_TRIES } from "./document.js";
import { startSolve } from "./games.js";
import { forgetTries, lettersInPlace, recount, setSolve } from "./master.js";
import { allowanceAfter } from "./tries.js";
import { capitals } from "./values.js";

/** @typedef {import("./document.js").Clue} Clue */

const WORDS_NAMED = 5;
/** A revision that changes more is no mending of typos. */
const MOST_PAIRS_COMPARED = 400;

/**
 * @param {import("../python/messages.js").Imported} imported
 * @param {import("./store.js").State} state
 * @returns {string} What to tell the player.
 */
export function applyList({ reading, usual_allowance: usual }, state) {
  const { doc, ui } = state;
  const { words, secret, allowed, clues, bare, unsure = [] } = reading;
  const before = doc.master.solve;
  // A test with a secret is a game of its own, even on the same words.
  if (words.length && (secret || !isRevisionOf(before.words, words))) {
    const waiting = !before.words.length && before.clues.length > 0;
    // Tries that waited for a list may have come with the number left.
    startSolve(
      waiting && usual === FALLOUT_TRIES
        ? before
        : { ...blankSolve(), allowed: usual, clues: waiting ? before.clues : [] },
    )(state);
  }
  const { solve } = doc.master;
  const renamed = respellings(solve.words, words);
  const nameOf = (/** @type {string} */ word) => renamed.get(word) ?? word;
  const listed = new Set(words.length ? words : solve.words);
  // Tries pasted before any list wait for it.
  const belongs = (/** @type {string} */ word) => listed.has(word) || !listed.size;
  const trusted = new Set(solve.words.filter((word) => !solve.unsure?.includes(word)));
  // A plain list, such as the player's own edit of this one, vouches for no word.
  const doubted = words.length && !bare ? unsure : (solve.unsure ?? []);
  const kept = secret || nameOf(solve.secret);
  setSolve({
    words: [...listed],
    clues: solve.clues.map(([word, matches]) => [nameOf(word), matches]),
    struck: solve.struck.map(nameOf).filter(belongs),
    secret: listed.has(kept) ? kept : "",
    unsure: doubted.filter((word) => listed.has(word) && !trusted.has(word)),
  })(state);
  const read = clues.map(([word, matches]) => /** @type {Clue} */ ([nameOf(word), matches]));
  const strays = joined(solve.clues, read).filter(([word]) => !belongs(word));
  for (const [word] of strays) forgetTries(word)(state);
  const tries = joined(solve.clues, read).filter(([word]) => belongs(word));
  setSolve({ ...(allowed && allowanceAfter(solve, { words, clues: read, allowed }, tries.length)), clues: tries })(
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
  return [...made, ...added].map(([word, matches]) => [word, numbers.get(word) ?? matches]);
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
