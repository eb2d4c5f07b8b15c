/** The player's own solution, and what its last run showed. */

import { same } from "./values.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./store.js").State} State
 *
 * @typedef {object} Run
 * @property {string} code As it was then.
 * @property {import("../python/messages.js").RunResult} [ruling]
 * @property {string} [problem] Why it could not be run.
 * @property {string} [secret] The loss being replayed.
 * @property {number} shown Counts the times that the screen is to go to it.
 */

export const MOST_CODE = 100_000;
export const LEETCODE = { size: 100, allowed: 10 };

const EXAMPLE = `class Solution:
    def findSecretWord(self, words, master):
        while words:
            guess = words[0]
            reply = master.guess(guess)
            if reply == len(guess):
                return
            words = [
                w for w in words
                if sum(map(eq, w, guess)) == reply
            ]
`;

/** @param {import("./document.js").Doc} doc */
export const codeOf = (doc) => doc.master.code ?? EXAMPLE;

/** @type {(code: string, typed?: boolean) => Action} */
export const setCode =
  (code, typed = false) =>
  ({ doc, ui }) => {
    ui.typingCode = typed;
    Object.assign(doc.master, { code, mode: "code" });
    doc.open = "master";
  };

/**
 * The test that the code is run on: Solve's list or, until there is one, a list like LeetCode's.
 * @param {import("./document.js").Doc} doc
 */
export function testOf({ master: { solve } }) {
  return { words: solve.words, allowed: solve.words.length ? solve.allowed : LEETCODE.allowed };
}

/** @type {(secret: string, goThere: boolean) => Action} */
export const replayLoss =
  (secret, goThere) =>
  ({ doc, ui }) => {
    doc.master.mode = "code";
    if (ui.run) Object.assign(ui.run, { secret, shown: ui.run.shown + Number(goThere) });
  };

/** @param {State} state */
export function lossOnShow({ ui: { run } }) {
  const losses = run?.ruling?.losses ?? [];
  return losses.find(({ secret }) => secret === run?.secret) ?? losses.at(0);
}

/**
 * The code's bars, if its last run was of this code on this test.
 * @type {(state: State, test: {words: string[], allowed: number}) => import("../python/messages.js").Series | null}
 */
export const seriesFor = ({ doc, ui: { run } }, test) =>
  (run?.code === codeOf(doc) && same(run.ruling?.test, test) && run.ruling?.series) || null;
