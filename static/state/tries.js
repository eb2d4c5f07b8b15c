/** A game's tries, and a Fallout terminal's ways of giving them back. `allowed` is always those used plus those left. */

import { FALLOUT_TRIES } from "./document.js";
import { setSolve, triesAllowed } from "./master.js";
import { say } from "./ui.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").Solve} Solve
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
