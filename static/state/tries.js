/** A game's tries, and a Fallout terminal's ways of giving them back. `allowed` is always those used plus those left. */

import { FALLOUT_TRIES } from "./document.js";
import { setSolve, triesAllowed } from "./master.js";
import { say } from "./ui.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").Solve} Solve
 * @typedef {import("./document.js").Clue} Clue
 */

/** With Fallout 4's perk. */
const MOST_FALLOUT_TRIES = FALLOUT_TRIES + 1;

/** @param {Solve} solve */
export const mayBeTerminal = (solve) => !solve.secret && triesAllowed(solve) <= MOST_FALLOUT_TRIES;

/**
 * A player who began late may have set fewer than a terminal ever has.
 * @param {Solve} solve
 */
const fullTries = (solve) => Math.max(FALLOUT_TRIES, triesAllowed(solve));

/** @param {Solve} solve */
export const canReset = (solve) => solve.allowed - solve.clues.length < fullTries(solve);

/** @type {(tries: number) => Action} */
export const allowTries = (tries) => (state) =>
  setSolve({ allowed: tries + (state.doc.master.solve.reset ?? 0) })(state);

/** @type {Action} */
export const resetTries = (state) => {
  const { solve } = state.doc.master;
  const [used, full] = [solve.clues.length, fullTries(solve)];
  setSolve({ allowed: used + full, reset: used })(state);
  say(`Tries reset: ${full} left.`, true)(state);
};

/**
 * The allowance once a reading's tries have joined a game's.
 * @param {Solve} solve As it was.
 * @param {{words: string[], clues: Clue[], allowed: number}} reading
 * @param {number} used The tries of both.
 * @returns {Partial<Solve>}
 */
export function allowanceAfter(solve, { words, clues, allowed }, used) {
  const left = Math.max(0, allowed - clues.length);
  const beginsOurs =
    clues.length < solve.clues.length && clues.every(([word], index) => word === solve.clues[index][0]);
  // An earlier copy of the screen does not know of the tries made since.
  if (words.length && beginsOurs && allowed >= FALLOUT_TRIES) return solve.reset ? {} : { allowed };
  // More tries than a terminal gives mean a reset. Taking them for the perk could promise one too many.
  const wasReset = mayBeTerminal(solve) && left <= MOST_FALLOUT_TRIES;
  const reset = wasReset ? Math.max(0, used + left - Math.max(left, fullTries(solve))) : 0;
  return { allowed: Math.max(1, used + left), reset };
}
